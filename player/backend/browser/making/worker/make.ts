import { strToU8 } from 'fflate';
import { summariseErrors } from '../../../../../schema/diagnostic.ts';
import { inspectImage } from '../../../../../schema/images/inspect.ts';
import { mediaTypeOf } from '../../../../../schema/images/sniff.ts';
import { factsOf, loadMaker } from '../../../../../schema/kinds/kinds.ts';
import type { Existing, Made, Platform } from '../../../../../schema/make/maker.ts';
import { readOptions } from '../../../../../schema/make/options.ts';
import { runRecipe } from '../../../../../schema/make/recipe.ts';
import { revise, type Settings, settingsOf } from '../../../../../schema/make/revise.ts';
import { warned } from '../../../../../schema/messages/coded.ts';
import { identify } from '../../../../../schema/puz/identity.ts';
import { readPuz } from '../../../../../schema/puz/read.ts';
import { writePuz } from '../../../../../schema/puz/write.ts';
import type { Step } from '../../../backend.ts';
import { memoryTree } from '../../../disk/memory-tree.ts';
import type { Checked, Edit, Kept, Order } from '../tasks.ts';
import { fileSource } from './platform.ts';

export async function makePuzzle(
  order: Order,
  platform: Platform,
  onStep: (step: Step) => void,
): Promise<Checked> {
  const asked = await readOptions(order.kind, order.options);
  const source = order.source && (await fileSource(order.source));
  // The platform keeps what it has opened, so this only marks the end of the slow first step.
  if (source && factsOf(order.kind).source === 'picture') await platform.pictures.open(source);
  onStep('making');
  const made = await runRecipe({ ...order, source, cropIsInShares: true }, platform);
  onStep('checking');
  return { ...(await check(made, platform)), asked };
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

export async function settingsOfKept(kept: Kept): Promise<Settings> {
  return settingsOf(asExisting(kept), await loadMaker(kept.puzzle.kind));
}

export async function editPuzzle(
  { old, changes, source, isSourceNew }: Edit,
  platform: Platform,
): Promise<Checked> {
  const { kind, name } = old.puzzle;
  const { options, asked, revised } = await revise(asExisting(old), await loadMaker(kind), changes);
  const made =
    revised && !isSourceNew
      ? { ...revised, files: new Map([...old.images].map(([path, { bytes }]) => [path, bytes])) }
      : await runRecipe(
          { kind, name, source: source && (await fileSource(source)), options, cropIsInShares: true },
          platform,
        );
  return { ...(await check(made, platform)), asked };
}

function asExisting({ puzzle, asked, images }: Kept): Existing {
  const sizes = [...images].flatMap(([path, { bytes }]) => {
    const facts = inspectImage(bytes);
    return 'code' in facts ? [] : [[path, facts] as const];
  });
  return { puzzle, asked, images: new Map(sizes) };
}
