import { strToU8 } from 'fflate';
import { mediaTypeOf } from '../../../../../schema/images/sniff.ts';
import { factsOf, loadMaker } from '../../../../../schema/kinds/kinds.ts';
import { cropFromShares } from '../../../../../schema/make/crop.ts';
import type { Made, Platform, Recipe } from '../../../../../schema/make/maker.ts';
import { readOptions } from '../../../../../schema/make/options.ts';
import { warned } from '../../../../../schema/messages/coded.ts';
import { summariseErrors } from '../../../../../schema/puz/diagnostic.ts';
import { identify } from '../../../../../schema/puz/identity.ts';
import { readPuz } from '../../../../../schema/puz/read.ts';
import { writePuz } from '../../../../../schema/puz/write.ts';
import type { Step } from '../../../backend.ts';
import { memoryTree } from '../../../disk/memory-tree.ts';
import type { Checked, Order } from '../tasks.ts';
import { fileSource } from './platform.ts';

export async function makePuzzle(
  order: Order,
  platform: Platform,
  onStep: (step: Step) => void,
): Promise<Checked> {
  const asked = await readOptions(order.kind, order.options);
  const made = await runMaker({ ...order, options: asked }, platform, () => onStep('making'));
  onStep('checking');
  return { ...(await check(made, platform)), asked };
}

/** A crop in `options` is in shares of the picture. */
export async function runMaker(
  { kind, name, source: file, options }: Omit<Recipe, 'source'> & { source?: File },
  platform: Platform,
  onOpened?: () => void,
): Promise<Made> {
  const source = file && (await fileSource(file));
  const picture = source && factsOf(kind).source === 'picture' && (await platform.pictures.open(source));
  const inPixels = picture &&
    'crop' in options &&
    typeof options.crop === 'object' && { crop: cropFromShares(options.crop, picture) };
  onOpened?.();
  return (await loadMaker(kind)).make({ kind, name, source, options: { ...options, ...inPixels } }, platform);
}

/** Reads the puzzle back as `validate` would read its files, so that only what a zip can carry is kept. */
export async function check(
  { puzzle, files, warnings }: Made,
  { sha256 }: Platform,
): Promise<Omit<Checked, 'asked'>> {
  const file = 'puzzles/new.puz';
  const entries = [...files, [file, strToU8(writePuz(puzzle))] as const];
  const tree = memoryTree(
    new Map(entries.map(([path, bytes]) => [`/${path}`, { size: bytes.length, read: async () => bytes }])),
  );
  const { sound, diagnostics } = await readPuz(`/${file}`, tree);
  if (!sound) throw new Error(summariseErrors(file, diagnostics));
  const images = [...sound.images].map(
    ([path, { bytes, format }]) => [path, { bytes, mediaType: mediaTypeOf(format) }] as const,
  );
  return {
    id: identify(sound, (data) => sha256(typeof data === 'string' ? strToU8(data) : data)),
    puzzle: sound.puzzle,
    images: new Map(images),
    ...warned([...warnings, ...diagnostics.map(({ code, message }) => ({ code, message }))]),
  };
}
