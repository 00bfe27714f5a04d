import type { Fault } from '../../diagnostic.ts';
import type { SliderPuzzle } from '../../puz/puzzle.ts';
import { isNamedBlank } from './images.ts';
import { faultOfLevel } from './levels.ts';

export const codes = {
  'tile-repeated': ['warning', 'Two tiles use the same image.'],
  'blank-twice': ['warning', 'Several tiles are named blank.'],
} as const;

export function faults(puzzle: SliderPuzzle): Fault<keyof typeof codes>[] {
  const message = puzzle.level && faultOfLevel(Math.sqrt(puzzle.number), puzzle.level);
  return message
    ? [{ key: 'level', code: 'value-invalid', message }, ...tileFaults(puzzle)]
    : tileFaults(puzzle);
}

function tileFaults({ number, tiles }: SliderPuzzle): Fault<keyof typeof codes>[] {
  if (tiles.length !== number) {
    const code = tiles.length < number ? 'tile-missing' : 'tile-extra';
    return [{ key: 'number', code, message: `"number" is ${number}, but there are ${tiles.length} tiles.` }];
  }
  return tiles.flatMap((path, index): Fault<keyof typeof codes>[] => {
    const isBlank = isNamedBlank(path);
    const first = isBlank ? tiles.findIndex(isNamedBlank) : tiles.indexOf(path);
    if (first === index) return [];
    const both = `Tiles ${first + 1} and ${index + 1}`;
    const message = isBlank
      ? `${both} are both named blank, so the last tile is taken as the blank.`
      : `${both} use the same image, so a board can look solved and not be.`;
    return [{ key: 'tiles', index, code: isBlank ? 'blank-twice' : 'tile-repeated', message }];
  });
}
