// The straight lines of a square grid, along which the words of a word search lie. Cells count row by row.

export type Level = 'easy' | 'medium' | 'hard';

/** A step across and a step down. */
export type Direction = readonly [number, number];

export const FORWARDS: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const DIRECTIONS: Record<Level, readonly Direction[]> = {
  easy: FORWARDS.slice(0, 2),
  medium: FORWARDS,
  hard: FORWARDS.flatMap(([x, y]): Direction[] => [
    [x, y],
    [-x, -y],
  ]),
};

export function sideOf(letters: string): number {
  return Math.round(Math.sqrt(letters.length));
}

/** The cells from one to another, or none if no row, column or diagonal joins them. */
export function lineBetween(side: number, from: number, to: number): number[] {
  const [across, down] = [(to % side) - (from % side), Math.floor(to / side) - Math.floor(from / side)];
  const isStraight = across === 0 || down === 0 || Math.abs(across) === Math.abs(down);
  if (!isStraight || Math.max(from, to) >= side * side) return [];
  const step = Math.sign(down) * side + Math.sign(across);
  return Array.from(
    { length: Math.max(Math.abs(across), Math.abs(down)) + 1 },
    (_, index) => from + index * step,
  );
}

/** Every line in one of `directions` that spells `word`. */
export function linesOf(letters: string, word: string, directions: readonly Direction[]): number[][] {
  const side = sideOf(letters);
  const lines: number[][] = [];
  for (
    let from = letters.indexOf(word.charAt(0));
    from >= 0;
    from = letters.indexOf(word.charAt(0), from + 1)
  ) {
    for (const [across, down] of directions) {
      const [x, y] = [
        (from % side) + across * (word.length - 1),
        Math.floor(from / side) + down * (word.length - 1),
      ];
      if (Math.min(x, y) < 0 || Math.max(x, y) >= side) continue;
      const cells = lineBetween(side, from, y * side + x);
      if (cells.every((cell, index) => letters[cell] === word[index])) lines.push(cells);
    }
  }
  return lines;
}

/** Where each of a grid's words is hidden. "star" is also part of "starfish", but that is not its own place. */
export function placesOf(letters: string, words: readonly string[], level: Level): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const word of words.toSorted((a, b) => b.length - a.length)) {
    const lines = linesOf(letters, word, DIRECTIONS[level]);
    const isOwn = (line: number[]): boolean =>
      ![...places.values()].some((cells) => line.every((cell) => cells.includes(cell)));
    const line = lines.find(isOwn) ?? lines[0];
    if (line && !places.has(word)) places.set(word, line);
  }
  return places;
}
