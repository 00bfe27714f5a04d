import { RESTORE } from '../../../schema/images/inspect.ts';
import type { ImageFormat } from '../../../schema/images/sniff.ts';
import { loadMaker } from '../../../schema/kinds/kinds.ts';
import { quote } from '../../../schema/messages/wording.ts';
import type { Fault } from '../../../schema/puz/diagnostic.ts';
import { fieldsOf } from '../../../schema/puz/fields.ts';
import type { SoundPuzzle } from '../../../schema/puz/load-images.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { platform } from '../make/platform.ts';

/** The reader has already followed every code of a GIF, and any bytes are a BMP's pixels. */
const NEED_NO_DECODING: readonly ImageFormat[] = ['GIF', 'BMP'];

/** What `validate` checks beyond the reader that it shares with the player. */
export async function review(sound: SoundPuzzle): Promise<Fault[]> {
  const maker = await loadMaker(sound.puzzle.kind);
  return [...(await undecodableImages(sound)), ...((await maker.review?.(sound.puzzle, platform)) ?? [])];
}

async function undecodableImages({ puzzle, images }: SoundPuzzle): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { key, index, path } of imageUses(puzzle)) {
    const image = images.get(path);
    if (!image || NEED_NO_DECODING.includes(image.format)) continue;
    if (await (await import('../../picture/decodes.ts')).decodes(image.bytes)) continue;
    faults.push({ key, index, code: 'image-broken', message: `${quote(path)} is damaged. ${RESTORE}` });
  }
  return faults;
}

function imageUses(puzzle: Puzzle): { key: string; index?: number; path: string }[] {
  const fields = fieldsOf(puzzle.kind);
  return Object.entries(puzzle).flatMap(([key, value]) => {
    if (fields.get(key) === 'tiles') return (value as string[]).map((path, index) => ({ key, index, path }));
    return fields.get(key) === 'path' ? [{ key, path: String(value) }] : [];
  });
}
