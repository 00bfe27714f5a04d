import { type Random, shuffled } from '../../../game/random.ts';
import { SHORTEST_WORD } from '../../../lists/alphabet.ts';
import { type Alphabet, drawLetter } from '../../../lists/letters.ts';

export type Level = 'easy' | 'medium' | 'hard';

/** A step across and a step down. */
type Direction = readonly [number, number];

const FORWARDS: Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const DIRECTIONS: Record<Level, Direction[]> = {
  easy: FORWARDS.slice(0, 2),
  medium: FORWARDS,
  hard: FORWARDS.flatMap(([x, y]): Direction[] => [
    [x, y],
    [-x, -y],
  ]),
};

const SMALLEST_SIDE = 8;
/** A grid starts with this many cells for each letter of its words, and grows if they do not fit. */
const CELLS_A_LETTER = 1.6;
const TRIES_A_SIDE = 2;
const TRIES_A_CELL = 30;
const LONGEST_BLOCKED = 14;

export interface WordSearch {
  side: number;
  /** Row by row. */
  letters: string[];
  /** The cells of each word, from its first letter. */
  places: Map<string, number[]>;
}

interface Candidate {
  cells: number[];
  direction: Direction;
  crossings: number;
}

/**
 * Hides each word once. Read in any of the eight directions, the grid spells a listed or a blocked word
 * nowhere but inside a listed one.
 */
export function hideWords(
  words: readonly string[],
  level: Level,
  { isBlocked, alphabet }: { isBlocked(word: string): boolean; alphabet: Alphabet },
  random: Random,
): WordSearch {
  const isUnwanted = unwantedWords(words, isBlocked);
  const longestFirst = shuffled(words, random).sort((a, b) => b.length - a.length);
  const longest = longestFirst[0]?.length ?? 0;
  const side = Math.max(SMALLEST_SIDE, longest, Math.ceil(Math.sqrt(words.join('').length * CELLS_A_LETTER)));
  for (let attempt = 0; ; attempt++) {
    const grid = new Grid(
      side + Math.floor(attempt / TRIES_A_SIDE),
      Math.max(longest, LONGEST_BLOCKED),
      isUnwanted,
    );
    if (
      longestFirst.every((word) => grid.hide(word, DIRECTIONS[level], random)) &&
      grid.fill(alphabet, random)
    )
      return grid;
  }
}

function unwantedWords(
  words: readonly string[],
  isBlocked: (word: string) => boolean,
): (run: string) => boolean {
  const verdicts = new Map(words.map((word) => [word, true]));
  // A blocked stem stays blocked whatever surrounds it, so only the run that is exactly the stem counts.
  const isOffensive = (run: string): boolean =>
    isBlocked(run) &&
    !(isBlocked(`q${run}q`) && [run.slice(1), run.slice(0, -1)].some((part) => isBlocked(`q${part}q`)));
  return (run) => {
    if (!verdicts.has(run)) verdicts.set(run, run.length <= LONGEST_BLOCKED && isOffensive(run));
    return verdicts.get(run) as boolean;
  };
}

function reversed(word: string): string {
  return [...word].reverse().join('');
}

class Grid implements WordSearch {
  readonly side: number;
  readonly letters: string[];
  readonly places = new Map<string, number[]>();
  private readonly uses = new Map<Direction, number>();
  private readonly longestRun: number;
  private readonly isUnwanted: (run: string) => boolean;

  constructor(side: number, longestRun: number, isUnwanted: (run: string) => boolean) {
    this.side = side;
    this.letters = new Array(side * side).fill('');
    this.longestRun = longestRun;
    this.isUnwanted = isUnwanted;
  }

  /** Prefers a place that crosses other words, and then the direction that has been used least. */
  hide(word: string, directions: Direction[], random: Random): boolean {
    // Where words run backwards too, "pots" is in the grid as soon as "stop" is.
    const mirror = directions === DIRECTIONS.hard && this.places.get(reversed(word));
    if (mirror) return Boolean(this.places.set(word, mirror.toReversed()));
    const usesOf = ({ direction }: Candidate): number => this.uses.get(direction) ?? 0;
    const merit = (candidate: Candidate): number =>
      2 * Math.min(candidate.crossings, 2) - usesOf(candidate) / 2;
    for (const candidate of shuffled(this.candidates(word, directions), random).sort(
      (a, b) => merit(b) - merit(a),
    )) {
      const fresh = candidate.cells.filter((cell) => this.letters[cell] === '');
      for (const [index, cell] of candidate.cells.entries()) this.letters[cell] = word.charAt(index);
      this.places.set(word, candidate.cells);
      if (!fresh.some((cell) => this.spellsUnwanted(cell)))
        return Boolean(this.uses.set(candidate.direction, usesOf(candidate) + 1));
      for (const cell of fresh) this.letters[cell] = '';
      this.places.delete(word);
    }
    return false;
  }

  fill(alphabet: Alphabet, random: Random): boolean {
    return this.letters.every((letter, cell) => {
      if (letter !== '') return true;
      for (let tries = 0; tries < TRIES_A_CELL; tries++) {
        this.letters[cell] = drawLetter(random, alphabet);
        if (!this.spellsUnwanted(cell)) return true;
      }
      return false;
    });
  }

  /** A word may cross others, but not run along one. */
  private candidates(word: string, directions: Direction[]): Candidate[] {
    return directions.flatMap((direction) =>
      this.letters.flatMap((_, start) => {
        const cells = this.walk(start, direction, word.length);
        const held = cells.map((cell) => this.letters[cell]);
        const fits = held.every((letter, index) => !letter || (letter === word[index] && !held[index + 1]));
        return fits && cells.length === word.length
          ? [{ cells, direction, crossings: held.filter(Boolean).length }]
          : [];
      }),
    );
  }

  /** Up to `length` cells from `start`, as far as the edge. */
  private walk(start: number, [across, down]: Direction, length: number): number[] {
    const cells: number[] = [];
    let [x, y] = [start % this.side, Math.floor(start / this.side)];
    for (
      ;
      cells.length < length && Math.min(x, y) >= 0 && Math.max(x, y) < this.side;
      x += across, y += down
    ) {
      cells.push(y * this.side + x);
    }
    return cells;
  }

  /** Whether a run of letters through `cell`, other than part of a hidden word, is one that must not be there. */
  private spellsUnwanted(cell: number): boolean {
    const filledFrom = (direction: Direction): number[] => {
      const cells = this.walk(cell, direction, this.longestRun);
      const end = cells.findIndex((other) => this.letters[other] === '');
      return end < 0 ? cells : cells.slice(0, end);
    };
    return FORWARDS.some(([across, down]) => {
      const before = filledFrom([-across, -down]).slice(1).reverse();
      const cells = [...before, ...filledFrom([across, down])];
      const text = cells.map((other) => this.letters[other]).join('');
      const backwards = reversed(text);
      for (let first = 0; first <= before.length; first++) {
        const last = Math.min(cells.length, first + this.longestRun);
        for (let end = Math.max(before.length + 1, first + SHORTEST_WORD); end <= last; end++) {
          const isUnwanted =
            this.isUnwanted(text.slice(first, end)) ||
            this.isUnwanted(backwards.slice(text.length - end, text.length - first));
          if (isUnwanted && !this.isInsideWord(cells[first] as number, cells[end - 1] as number)) return true;
        }
      }
      return false;
    });
  }

  private isInsideWord(first: number, last: number): boolean {
    return [...this.places.values()].some((cells) => cells.includes(first) && cells.includes(last));
  }
}
