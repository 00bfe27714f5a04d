// Lays words out as a crossword: a greedy first try, and then many rounds that lift a part of it and set those words anew.
import { createRandom, type Random } from '../../../game/random.ts';
import type { CrosswordEntry } from '../../../puz/puzzle.ts';
import { inClueOrder, LONGEST_SIDE, textsOf } from '../grid.ts';

export interface Placement {
  /** Its index in the list. */
  word: number;
  /** Of its first square, from 0. */
  row: number;
  column: number;
  isDown: boolean;
}

interface Layout {
  placements: Placement[];
  cost: number;
}

/** What a crossing saves and a word left out costs, in squares of area. */
const CROSSING = 20;
const LEFT_OUT = 10_000;
const ROUNDS_A_WORD = 50;
/** Positions to try in all. It stops long words of few letters, and unlike a clock it stops every machine alike. */
const MOST_TRIES = 6_000_000;

/**
 * The entries of those words that found a place. Laying out these same entries gives the same grid, so that mending
 * a clue keeps it. With less `effort` than 1 the grids are looser, and differ more from seed to seed.
 */
export function entriesOf(
  rows: readonly Pick<CrosswordEntry, 'word' | 'clue'>[],
  language: string | undefined,
  seed: number,
  effort = 1,
): CrosswordEntry[] {
  // Words that differ only in an accent have the same tiles, and must not trade places.
  const sorted = rows.toSorted((a, b) => (a.word < b.word ? -1 : 1));
  const placements = layOut(
    sorted.map(({ word }) => textsOf(word, language).join('')),
    seed,
    effort,
  );
  const entries = placements.map(({ word: index, row, column, isDown }): CrosswordEntry => {
    const { word, clue } = sorted[index] as CrosswordEntry;
    return { word, clue, row: row + 1, column: column + 1, direction: isDown ? 'down' : 'across' };
  });
  const again = entries.length < rows.length ? entriesOf(entries, language, seed, effort) : [];
  return again.length === entries.length ? again : inClueOrder(entries);
}

/**
 * One connected grid, in which every run of letters is one of the words. A word that cannot cross the rest has no
 * placement. The result depends on the words and the seed, but not on the order of the list.
 */
export function layOut(words: readonly string[], seed: number, effort = 1): Placement[] {
  const random = createRandom(seed);
  const board = new Board(words);
  const wanted = largestFamily(words);
  let current = board.fill([], wanted, random);
  let best = current;
  const rounds = Math.floor(ROUNDS_A_WORD * wanted.length * effort);
  for (let round = 0; round < rounds && board.tries < MOST_TRIES; round++) {
    const next = board.fill(liftSome(current.placements, words, random), wanted, random);
    // Taking a slightly worse layout, less and less often, lets the search out of a dead end.
    const slack = (1 - round / rounds) * (CROSSING + wanted.length / 2) * random.next();
    if (next.cost <= current.cost + slack) current = next;
    if (next.cost < best.cost) best = next;
  }
  return best.placements;
}

/** The most words that shared letters join, longest first. No other word could ever cross these. */
function largestFamily(words: readonly string[]): number[] {
  const byLength = [...words.entries()].sort(
    ([, a], [, b]) => b.length - a.length || (a < b ? -1 : +(a > b)),
  );
  let others = byLength;
  let largest = new Set<number>();
  while (others.length > largest.size) {
    const letters = new Set(others[0]?.[1]);
    const isKin = ([, word]: [number, string]): boolean => [...word].some((letter) => letters.has(letter));
    for (let known = 0; known < letters.size; ) {
      known = letters.size;
      for (const [, word] of others.filter(isKin)) for (const letter of word) letters.add(letter);
    }
    const family = others.filter(isKin);
    if (family.length > largest.size) largest = new Set(family.map(([index]) => index));
    others = others.filter((other) => !isKin(other));
  }
  return [...largest];
}

/** What stays when the words along one edge, or those around one word, are lifted. */
function liftSome(placements: Placement[], words: readonly string[], random: Random): Placement[] {
  const boxes = placements.map(({ word, row, column, isDown }) => {
    const last = (words[word] as string).length - 1;
    return { top: row, left: column, bottom: row + (isDown ? last : 0), right: column + (isDown ? 0 : last) };
  });
  const reach = 1 + random.below(3);
  const near = boxes[random.below(boxes.length)] as (typeof boxes)[number];
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  const right = Math.max(...boxes.map((box) => box.right));
  const choice = random.below(8);
  return placements.filter((_, index) => {
    const box = boxes[index] as typeof near;
    const gap =
      [box.top, box.left, bottom - box.bottom, right - box.right][choice] ??
      Math.max(box.top - near.bottom, near.top - box.bottom, box.left - near.right, near.left - box.right);
    return gap >= reach;
  });
}

/** A layout may grow by its longest side in any direction from where it is set down. */
const MARGIN = LONGEST_SIDE + 1;
const WIDTH = 3 * MARGIN;
const ACROSS = 1;
const DOWN = 2;

/** The squares of the layout that is being built. One board serves every round. */
class Board {
  tries = 0;
  private readonly words: number[][];
  /** By square: its letter or 0, and the directions of the words through it. */
  private readonly letters = new Uint16Array(WIDTH * WIDTH);
  private readonly directions = new Uint8Array(WIDTH * WIDTH);
  /** By letter: the squares that hold it. */
  private readonly squares: number[][];
  private placements: Placement[] = [];
  private crossings = 0;
  private bounds = { top: 0, left: 0, bottom: 0, right: 0 };

  constructor(words: readonly string[]) {
    const alphabet = ['', ...new Set(words.join(''))];
    this.words = words.map((word) => [...word].map((letter) => alphabet.indexOf(letter)));
    this.squares = alphabet.map(() => []);
  }

  /** Sets down as many of `kept` as still hang together, and then each other word where it costs least. */
  fill(kept: Placement[], wanted: readonly number[], random: Random): Layout {
    this.clear();
    const moved = kept.map(({ word, row, column, isDown }) => ({
      word,
      row: row + MARGIN,
      column: column + MARGIN,
      isDown,
    }));
    const anyWord = wanted[random.below(wanted.length)] as number;
    this.put(moved.shift() ?? { word: anyWord, row: MARGIN, column: MARGIN, isDown: false });
    this.putEach(moved, (placement) => {
      const { word, row, column, isDown } = placement;
      return this.crossingsAt(word, row, column, isDown) > 0 ? placement : undefined;
    });

    const placed = new Set(this.placements.map(({ word }) => word));
    const free = wanted
      .filter((word) => !placed.has(word))
      .map((word) => ({ word, turn: (this.words[word] as number[]).length + 4 * random.next() }))
      .sort((a, b) => b.turn - a.turn);
    this.putEach(free, ({ word }) => this.bestPlace(word, random));

    const { top, left, bottom, right } = this.bounds;
    const leftOut = wanted.length - this.placements.length;
    return {
      placements: this.placements.map(({ word, row, column, isDown }) => ({
        word,
        row: row - top,
        column: column - left,
        isDown,
      })),
      cost: sizeCost(bottom - top + 1, right - left + 1) - CROSSING * this.crossings + LEFT_OUT * leftOut,
    };
  }

  /** Goes round again for as long as that helps, since one word may make a place for another. */
  private putEach<Item>(items: Item[], placeOf: (item: Item) => Placement | undefined): void {
    const left = items.filter((item) => {
      const placement = placeOf(item);
      if (placement) this.put(placement);
      return !placement;
    });
    if (left.length < items.length) this.putEach(left, placeOf);
  }

  private bestPlace(word: number, random: Random): Placement | undefined {
    const letters = this.words[word] as number[];
    const last = letters.length - 1;
    const { top, left, bottom, right } = this.bounds;
    let best: Placement | undefined;
    let lowest = Infinity;
    for (let offset = 0; offset <= last; offset++) {
      for (const square of this.squares[letters[offset] as number] as number[]) {
        this.tries++;
        if (this.directions[square] === ACROSS + DOWN) continue;
        const isDown = this.directions[square] === ACROSS;
        const row = Math.floor(square / WIDTH) - (isDown ? offset : 0);
        const column = (square % WIDTH) - (isDown ? 0 : offset);
        const height = Math.max(bottom, isDown ? row + last : row) - Math.min(top, row) + 1;
        const width = Math.max(right, isDown ? column : column + last) - Math.min(left, column) + 1;
        const crossings =
          Math.max(height, width) > LONGEST_SIDE ? 0 : this.crossingsAt(word, row, column, isDown);
        if (crossings === 0) continue;
        const cost = sizeCost(height, width) - CROSSING * (crossings - random.next());
        if (cost < lowest) [best, lowest] = [{ word, row, column, isDown }, cost];
      }
    }
    return best;
  }

  /** 0 also where the word would clash with another, run into one, or lie alongside one. */
  private crossingsAt(word: number, row: number, column: number, isDown: boolean): number {
    const { letters, directions } = this;
    const own = this.words[word] as number[];
    const step = isDown ? WIDTH : 1;
    const aside = isDown ? 1 : WIDTH;
    let square = row * WIDTH + column;
    if (letters[square - step] || letters[square + own.length * step]) return 0;
    let crossings = 0;
    for (const letter of own) {
      if (letters[square] === letter && directions[square] === (isDown ? ACROSS : DOWN)) crossings++;
      else if (letters[square] || letters[square - aside] || letters[square + aside]) return 0;
      square += step;
    }
    return crossings;
  }

  private put(placement: Placement): void {
    const { word, row, column, isDown } = placement;
    const own = this.words[word] as number[];
    let square = row * WIDTH + column;
    for (const letter of own) {
      if (this.letters[square]) this.crossings++;
      else this.squares[letter]?.push(square);
      this.letters[square] = letter;
      this.directions[square] = (this.directions[square] as number) | (isDown ? DOWN : ACROSS);
      square += isDown ? WIDTH : 1;
    }
    const { bounds } = this;
    bounds.top = Math.min(bounds.top, row);
    bounds.left = Math.min(bounds.left, column);
    bounds.bottom = Math.max(bounds.bottom, isDown ? row + own.length - 1 : row);
    bounds.right = Math.max(bounds.right, isDown ? column : column + own.length - 1);
    this.placements.push(placement);
  }

  private clear(): void {
    for (const squares of this.squares) {
      for (const square of squares) this.letters[square] = this.directions[square] = 0;
      squares.length = 0;
    }
    this.placements = [];
    this.crossings = 0;
    this.bounds = { top: WIDTH, left: WIDTH, bottom: 0, right: 0 };
  }
}

/** The area, and more for a long thin grid, whose squares come out small on a phone or a page. */
function sizeCost(height: number, width: number): number {
  return height * width + (height - width) ** 2;
}
