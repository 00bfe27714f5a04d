// Lays a list out as word searches. Sheets that were printed once can be printed again, so the order in which
// random numbers are drawn here stays as it is.
import { InputError } from '../errors.ts';
import { type Random, shuffled } from '../game/random.ts';
import { coded } from '../messages/coded.ts';
import { SHORTEST_WORD } from './alphabet.ts';
import type { Dictionary } from './dictionary.ts';
import { type Alphabet, alphabetOfList, drawLetter } from './letters.ts';
import { DIRECTIONS, type Direction, FORWARDS, type Level } from './straight-lines.ts';

/** A grid with more than this has letters too small, or too many, for a child. */
const A_GRID = { words: 32, letters: 230 };
const SMALLEST_SIDE = 8;
const LARGEST_SIDE = 36;
/** A grid starts with this many cells for each letter of its words, and grows if they do not fit. */
const CELLS_A_LETTER = 1.6;
const TRIES_A_SIDE = 2;
const TRIES_A_CELL = 30;
const LONGEST_BLOCKED = 14;

/** What the filler avoids in a language with no block list. It is model-labelled. */
const RUDE =
  'arsch fick fotze hure kacke nazi neger nutte pisse scheiss titte wichs fuck shit cunt nigger'.split(' ');

export interface HiddenWords {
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

/** What a grid must not spell by chance. */
interface Unwanted {
  /** The first three letters of each such run. Few runs start so, which spares testing the rest. */
  starts: Set<string>;
  longest: number;
  has(run: string): boolean;
}

/**
 * Hides each word once, in as few grids as will hold them, in the list's own order. Read in any of the eight
 * directions, a grid spells one of its words or a blocked word nowhere but inside one of its words.
 */
export function hideWords(
  words: readonly string[],
  level: Level,
  dictionary: Dictionary,
  random: Random,
): HiddenWords[] {
  const alphabet = dictionary.trie?.alphabet ?? alphabetOfList(words);
  return splitList(words).map((part) =>
    hidePart(part, level, unwantedRuns(part, dictionary), alphabet, random),
  );
}

function splitList(words: readonly string[]): string[][] {
  const fewest = Math.max(words.length / A_GRID.words, words.join('').length / A_GRID.letters);
  for (let count = Math.ceil(fewest); ; count++) {
    const edge = (part: number): number => Math.round((part * words.length) / count);
    const parts = Array.from({ length: count }, (_, part) => words.slice(edge(part), edge(part + 1)));
    if (parts.every((part) => part.join('').length <= A_GRID.letters)) return parts;
  }
}

function hidePart(
  words: string[],
  level: Level,
  unwanted: Unwanted,
  alphabet: Alphabet,
  random: Random,
): Grid {
  const longestFirst = shuffled(words, random).sort((a, b) => b.length - a.length);
  const longest = longestFirst[0]?.length ?? 0;
  const side = Math.max(SMALLEST_SIDE, longest, Math.ceil(Math.sqrt(words.join('').length * CELLS_A_LETTER)));
  for (let attempt = 0; side + attempt / TRIES_A_SIDE <= LARGEST_SIDE; attempt++) {
    const grid = new Grid(side + Math.floor(attempt / TRIES_A_SIDE), unwanted);
    if (longestFirst.every((word) => grid.hide(word, level, random)) && grid.fill(alphabet, random))
      return grid;
  }
  throw new InputError(coded('wordsTooAlike', { word: `"${longestFirst[0]}"` }));
}

function unwantedRuns(words: string[], { isBlocked, blockedStarts, trie }: Dictionary): Unwanted {
  const exact = new Set(trie ? words : [...words, ...RUDE]);
  // A blocked stem stays blocked whatever surrounds it, so only the run that is exactly the stem counts.
  const isOffensive = (run: string): boolean =>
    isBlocked(run) &&
    !(isBlocked(`q${run}q`) && [run.slice(1), run.slice(0, -1)].some((part) => isBlocked(`q${part}q`)));
  const verdicts = new Map([...exact].map((word) => [word, true]));
  return {
    starts: new Set([...blockedStarts, ...[...exact].map((word) => word.slice(0, SHORTEST_WORD))]),
    longest: Math.max(LONGEST_BLOCKED, ...words.map(({ length }) => length)),
    has(run): boolean {
      if (run.length > LONGEST_BLOCKED) return exact.has(run);
      if (!verdicts.has(run)) verdicts.set(run, isOffensive(run));
      return verdicts.get(run) as boolean;
    },
  };
}

class Grid implements HiddenWords {
  readonly side: number;
  readonly letters: string[];
  readonly places = new Map<string, number[]>();
  private readonly uses = new Map<Direction, number>();
  private readonly unwanted: Unwanted;

  constructor(side: number, unwanted: Unwanted) {
    this.side = side;
    this.letters = new Array(side * side).fill('');
    this.unwanted = unwanted;
  }

  /** Prefers a place that crosses other words, and then the direction that has been used least. */
  hide(word: string, level: Level, random: Random): boolean {
    // Where words run backwards too, "pots" is in the grid as soon as "stop" is.
    const mirror = level === 'hard' && this.places.get([...word].reverse().join(''));
    if (mirror) return Boolean(this.places.set(word, mirror.toReversed()));
    const usesOf = ({ direction }: Candidate): number => this.uses.get(direction) ?? 0;
    const merit = (candidate: Candidate): number =>
      2 * Math.min(candidate.crossings, 2) - usesOf(candidate) / 2;
    const candidates = shuffled(this.candidates(word, DIRECTIONS[level]), random);
    for (const candidate of candidates.sort((a, b) => merit(b) - merit(a))) {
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
    const fits = (cell: number, letter: string): boolean => {
      this.letters[cell] = letter;
      return !this.spellsUnwanted(cell);
    };
    return this.letters.every((letter, cell) => {
      if (letter !== '') return true;
      for (let tries = 0; tries < TRIES_A_CELL; tries++)
        if (fits(cell, drawLetter(random, alphabet))) return true;
      // A list of few letters draws little else.
      return [...alphabet.letters].some((rare) => fits(cell, rare));
    });
  }

  /** A word may cross others, but not run along one. */
  private candidates(word: string, directions: readonly Direction[]): Candidate[] {
    const found: Candidate[] = [];
    for (const direction of directions) {
      for (let start = 0; start < this.letters.length; start++) {
        if (this.reach(start, direction) < word.length - 1) continue;
        const cells = Array.from(word, (_, index) => start + index * this.stepOf(direction));
        const held = cells.map((cell) => this.letters[cell]);
        if (held.every((letter, index) => !letter || (letter === word[index] && !held[index + 1])))
          found.push({ cells, direction, crossings: held.filter(Boolean).length });
      }
    }
    return found;
  }

  private stepOf([across, down]: Direction): number {
    return down * this.side + across;
  }

  /** How many cells lie beyond `cell`, as far as the edge. */
  private reach(cell: number, [across, down]: Direction): number {
    const room = (at: number, step: number): number =>
      step === 0 ? this.side : step > 0 ? this.side - 1 - at : at;
    return Math.min(room(cell % this.side, across), room(Math.floor(cell / this.side), down));
  }

  /** Whether a run of letters through `cell`, other than part of a hidden word, is one that must not be there. */
  private spellsUnwanted(cell: number): boolean {
    return FORWARDS.some(([across, down]) => {
      const step = this.stepOf([across, down]);
      const [before, after] = [
        this.lettersFrom(cell, [-across, -down]),
        this.lettersFrom(cell, [across, down]),
      ];
      return this.readsUnwanted(cell, step, before, after) || this.readsUnwanted(cell, -step, after, before);
    });
  }

  /** Those beyond `cell`, nearest first, up to a gap. */
  private lettersFrom(cell: number, direction: Direction): string[] {
    const [step, most] = [
      this.stepOf(direction),
      Math.min(this.reach(cell, direction), this.unwanted.longest - 1),
    ];
    const letters: string[] = [];
    for (let at = cell + step; letters.length < most && this.letters[at]; at += step)
      letters.push(this.letters[at] as string);
    return letters;
  }

  private readsUnwanted(cell: number, step: number, behind: string[], ahead: string[]): boolean {
    const text = behind.toReversed().join('') + this.letters[cell] + ahead.join('');
    const cellAt = (index: number): number => cell + (index - behind.length) * step;
    for (let first = 0; first <= behind.length; first++) {
      if (!this.unwanted.starts.has(text.slice(first, first + SHORTEST_WORD))) continue;
      const last = Math.min(text.length, first + this.unwanted.longest);
      for (let end = Math.max(behind.length + 1, first + SHORTEST_WORD); end <= last; end++) {
        if (this.unwanted.has(text.slice(first, end)) && !this.isInsideWord(cellAt(first), cellAt(end - 1)))
          return true;
      }
    }
    return false;
  }

  private isInsideWord(first: number, last: number): boolean {
    return [...this.places.values()].some((cells) => cells.includes(first) && cells.includes(last));
  }
}
