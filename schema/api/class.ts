// Pupils by puzzles. The class list meets the games here, in the teacher's terminal or browser, and never on a server.
import type { Standing } from '../game/standing.ts';
import { foldAnswer } from '../lists/alphabet.ts';

export interface Attempt extends Pick<Standing, 'outcome' | 'progress'> {
  /** The words that were not found, or were given away. */
  missed: string[];
  milliseconds: number;
  /** When it was last heard of, in ISO 8601. */
  date: string;
}

export interface ClassGames {
  /** `file` is relative to the library, with forward slashes. */
  puzzles: { title: string; file: string }[];
  /** The best of each name at each puzzle. `puzzle` is an index of `puzzles`. */
  games: (Attempt & { player: string; puzzle: number })[];
  /** Older games are left out. */
  isPartial?: boolean;
}

export interface ClassRow {
  name: string;
  /** The names that their games were played under, where those differ by more than case and spacing. */
  playedAs: string[];
  /** The best at each puzzle, or null. */
  games: (Attempt | null)[];
}

export interface ClassReport {
  puzzles: ClassGames['puzzles'];
  /** In the order of the class list. Without one, everyone who has played. */
  pupils: ClassRow[];
  notStarted: string[];
  /** Names that fit no pupil, or more than one. */
  unmatched: ClassRow[];
  /** Most missed first: `missedBy` of the `playedBy` pupils who played that puzzle. */
  missedWords: { word: string; puzzle: string; missedBy: number; playedBy: number }[];
}

const OUTCOMES: Attempt['outcome'][] = ['left', 'lost', 'helped', 'solved'];
const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The same for a name in any case and spacing. By way of capitals, "ß" becomes "ss"; a Turkish "İ" loses its dot. */
export function foldName(name: string): string {
  const small = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return small.replace(/[\s\p{Cf}]|(?<=i)\u0307/gu, '');
}

/** The further one; of two as far, the one with less help, and then the quicker. */
export function betterOf<A extends Attempt>(a: A | null | undefined, b: A): A {
  if (!a) return b;
  const lead =
    a.progress - b.progress ||
    OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) ||
    b.milliseconds - a.milliseconds;
  return lead >= 0 ? a : b;
}

export function reportOn({ puzzles, games }: ClassGames, names?: readonly string[]): ClassReport {
  const rowOf = (name: string): ClassRow => ({ name, playedAs: [], games: puzzles.map(() => null) });
  const listed = new Map((names ?? []).map((name) => [foldName(name), rowOf(name)]));
  const others = new Map<string, ClassRow>();
  const guess = guesser([...listed.values()]);

  for (const { player, puzzle, ...attempt } of games) {
    const key = foldName(player);
    const pupil = listed.get(key) ?? guess(player);
    const row = pupil ?? others.get(key) ?? rowOf(player);
    if (!pupil) others.set(key, row);
    if (![row.name, ...row.playedAs].some((name) => foldName(name) === key)) row.playedAs.push(player);
    row.games[puzzle] = betterOf(row.games[puzzle], attempt);
  }

  const unlisted = [...others.values()].sort((a, b) => inNaturalOrder(a.name, b.name));
  const pupils = names ? [...listed.values()] : unlisted;
  return {
    puzzles,
    pupils,
    notStarted: pupils.filter((row) => !row.games.some(Boolean)).map(({ name }) => name),
    unmatched: names ? unlisted : [],
    missedWords: puzzles
      .flatMap(({ title }, index) =>
        countMissed(
          title,
          pupils.flatMap((row) => row.games[index] ?? []),
        ),
      )
      .sort((a, b) => b.missedBy - a.missedBy || a.playedBy - b.playedBy || inNaturalOrder(a.word, b.word)),
  };
}

/**
 * Finds the one pupil whom a name can mean, such as "Lopez Ana", "Ana L." or "Ana" for Ana López. Accents are
 * ignored, and the parts may come in any order.
 */
function guesser(pupils: ClassRow[]): (typed: string) => ClassRow | undefined {
  const partsOf = (name: string): string[] =>
    name
      .split(/[\s,.-]+/)
      .map(foldAnswer)
      .filter(Boolean);
  const known = pupils.map((row) => ({ row, parts: partsOf(row.name) }));
  const guessed = new Map<string, ClassRow | undefined>();
  return (typed) => {
    if (!guessed.has(typed)) {
      const given = partsOf(typed);
      const [only, second] = known.filter(({ parts }) => fits(given, parts));
      guessed.set(typed, second ? undefined : only?.row);
    }
    return guessed.get(typed);
  };
}

function fits(given: string[], parts: string[]): boolean {
  if (given.length === 0) return false;
  if (given.join('') === parts.join('')) return true;
  const unused = [...parts];
  return given.every((part, place) => {
    const isInitial = place > 0 && part.length === 1;
    const index = isInitial ? unused.findIndex((other) => other.startsWith(part)) : unused.indexOf(part);
    return index >= 0 && unused.splice(index, 1);
  });
}

function countMissed(puzzle: string, attempts: Attempt[]): ClassReport['missedWords'] {
  const counts = new Map<string, number>();
  for (const { missed } of attempts)
    for (const word of new Set(missed)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, missedBy]) => ({ word, puzzle, missedBy, playedBy: attempts.length }));
}
