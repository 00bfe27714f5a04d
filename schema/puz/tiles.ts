import { listOf } from '../messages/wording.ts';
import { faultsOf, isInvalid } from './check.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import { type Draft, type ImageUse, placeOf, standIn } from './draft.ts';

/** Gathers the numbered lines into `tiles`, and checks that they are exactly 1 to `number`. */
export function gatherTiles(draft: Draft, paths: ReadonlyMap<ImageUse, string>): Diagnostic[] {
  draft.values.tiles = [];
  if (faultsOf(draft.values).some(isInvalid('number'))) return [];
  const length = Number(draft.values.number);
  const byNumber = new Map([...paths].map(([{ tile }, path]) => [tile, path]));
  draft.values.tiles = Array.from({ length }, (_, index) => byNumber.get(index + 1) ?? standIn(index + 1));
  return checkTileNumbers(draft, length);
}

function checkTileNumbers(draft: Draft, count: number): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const missing = new Set(Array.from({ length: count }, (_, index) => index + 1));
  for (const { tile, typed, at } of draft.images) {
    if (tile === undefined) continue;
    if (!missing.delete(tile)) {
      const message = `There is no place for tile ${tile}: "number" is ${count}, so tiles run from 1 to ${count}.`;
      diagnostics.push(diagnostic({ line: at.line, column: 1 }, 'tile-extra', message));
    } else if (typed === '') {
      diagnostics.push(diagnostic(at, 'tile-missing', `Tile ${tile} names no image.`));
    }
  }
  if (missing.size > 0) {
    const subject = missing.size === 1 ? `Tile ${asRanges(missing)} is` : `Tiles ${asRanges(missing)} are`;
    const message = `${subject} missing: "number" is ${count}, so each of 1 to ${count} needs a line.`;
    diagnostics.push(diagnostic(placeOf(draft, { key: 'number' }), 'tile-missing', message));
  }
  return diagnostics;
}

/** "2, 5 to 9 and 12" */
function asRanges(numbers: ReadonlySet<number>): string {
  const starts = [...numbers].filter((number) => !numbers.has(number - 1));
  const ranges = starts.flatMap((start) => {
    let end = start;
    while (numbers.has(end + 1)) end++;
    return end - start > 1 ? [`${start} to ${end}`] : [...new Set([start, end])].map(String);
  });
  return listOf(ranges, 'and');
}
