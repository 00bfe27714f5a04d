import type { About, Place, Theme } from '../api/collection.ts';
import type { Course } from '../api/hunt.ts';
import { InputError } from '../errors.ts';
import { factsOf } from '../kinds/kinds.ts';
import type { Sha256 } from '../puz/identity.ts';
import { disguise } from '../puz/mystery.ts';
import { distinctNames } from '../puz/paths/puzzle-name.ts';
import { isMystery, type Puzzle, pictureOf } from '../puz/puzzle.ts';

export interface Content {
  bytes: Uint8Array;
  mediaType: string;
}

export interface PuzzleToPack {
  /** Its file's name, without ".puz". */
  name: string;
  id: string;
  puzzle: Puzzle;
  modified: number;
  /** By their paths in the puzzle's library. */
  images: Map<string, Content>;
  /** For a puzzle of a collection. */
  place?: Place;
  /** That of the collection which `aboutExport` describes. */
  logo?: Logo;
}

export const ICON_SIDES = [192, 512] as const;

export function iconPath(side: number): string {
  return `icon-${side}.png`;
}

/** PNGs with no transparency and no metadata. */
export interface Logo {
  picture: Uint8Array;
  /** Square, by their `ICON_SIDES`. */
  icons: Record<number, Uint8Array>;
}

export function logoOf(puzzles: readonly PuzzleToPack[]): Logo | undefined {
  return puzzles.find(({ place }) => place)?.logo;
}

/**
 * What an export says of itself: what the first collection in it says. A puzzle that is taken out of its collection
 * keeps only the look, and goes by its own title unless that is a secret.
 */
export function aboutExport(puzzles: readonly Pick<PuzzleToPack, 'place'>[]): About {
  const places = puzzles.flatMap(({ place }) => place ?? []);
  const [first] = places;
  if (!first) return {};
  const { about, count, opens } = first;
  const own = places.filter((place) => place.about === about);
  if (own.length < places.length && places.some((place) => place.about.sequence)) {
    throw new InputError(
      'huntMixed',
      'A hunt cannot be exported with another collection. Export each by itself.',
    );
  }
  const isHunt = about.sequence && (own.length > 1 || count === 1);
  const hasEnd = own.some(({ index }) => index === count - 1);
  return {
    ...about,
    title:
      opens && !isHunt ? (about.title ?? 'Puzzles') : isHunt || puzzles.length > 1 ? about.title : undefined,
    sequence: isHunt || undefined,
    message: isHunt && hasEnd ? about.message : undefined,
  };
}

/** Where each step stands, in a hunt that has no manifest. */
export function placesOn({ title, author, message, steps }: Course, theme?: Theme): Place[] {
  const about = { title, author, message, theme, sequence: true };
  return steps.map(({ opens, answer }, index) => ({ about, index, count: steps.length, opens, answer }));
}

/** The puzzles of collections, each in its order, and the others apart. */
export function splitByCollection(puzzles: PuzzleToPack[]): {
  members: PuzzleToPack[];
  others: PuzzleToPack[];
} {
  const members = puzzles.filter(({ place }) => place);
  // The steps of a hunt keep their order, whichever was named first.
  if (members[0]?.place?.about.sequence)
    members.sort((a, b) => (a.place?.index ?? 0) - (b.place?.index ?? 0));
  return { members, others: puzzles.filter(({ place }) => !place) };
}

/** A mystery leaves under a name that says nothing. That name is its link, so it depends only on its own name. */
export function disguised(packed: PuzzleToPack, sha256: Sha256): PuzzleToPack {
  if (!isMystery(packed.puzzle)) return packed;
  const { puzzle, paths } = disguise(packed.puzzle, packed.images.keys());
  const images = new Map([...packed.images].map(([path, image]) => [paths.get(path) ?? path, image]));
  return { ...packed, name: `mystery-${sha256(packed.name).slice(0, 6)}`, puzzle, images };
}

/** Adds a number to each name that an earlier puzzle has, in any letter case. */
export function withDistinctNames(puzzles: PuzzleToPack[]): PuzzleToPack[] {
  const names = distinctNames(puzzles.map(({ name }) => name));
  return puzzles.map((puzzle, index) => ({ ...puzzle, name: names[index] as string }));
}

export function pictureBytes(puzzles: PuzzleToPack[]): number {
  return puzzles
    .flatMap(({ images }) => [...images.values()])
    .reduce((sum, { bytes }) => sum + bytes.length, 0);
}

/** Only a zip needs the tiles of a puzzle that has a whole picture. */
export function withShownImages(packed: PuzzleToPack): PuzzleToPack {
  const { puzzle, images } = packed;
  const shown = [pictureOf(puzzle), factsOf(puzzle.kind).thumbnail(puzzle)];
  return shown[0]
    ? { ...packed, images: new Map([...images].filter(([path]) => shown.includes(path))) }
    : packed;
}
