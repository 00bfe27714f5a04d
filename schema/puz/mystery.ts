// A mystery's name and the paths of its images come from its photo's name, which may give it away.
import { withPaths } from './fields.ts';
import { folderOf, nameOf } from './paths/file-tree.ts';
import { isMystery, type Puzzle } from './puzzle.ts';

export interface Disguise {
  puzzle: Puzzle;
  /** The path under which each image is given out, by its own. */
  paths: Map<string, string>;
}

/** File names that `make` gives. They say nothing, and the reader finds the blank and the unnamed images by them. */
const PLAIN_NAME = /^(\d+|blank|picture|thumbnail|board-[\da-f]{8})\.\w+$/i;

/** A puzzle as others may see it. `images` are the paths of all of its images. Its identity stays as it is. */
export function disguise(puzzle: Puzzle, images: Iterable<string>): Disguise {
  const own = [...images];
  if (!isMystery(puzzle)) return { puzzle, paths: new Map(own.map((path) => [path, path])) };
  const folders = [...new Set(own.map(folderOf))];
  const paths = new Map(
    own.map((path, index) => {
      const folder = folders.indexOf(folderOf(path));
      const name = PLAIN_NAME.test(nameOf(path))
        ? nameOf(path)
        : `image-${index + 1}${path.match(/\.\w{3,4}$/)?.[0] ?? ''}`;
      return [path, `Images/mystery${folder > 0 ? `-${folder + 1}` : ''}/${name}`];
    }),
  );
  // With no title, the name is what the player shows.
  const name = puzzle.title === undefined && /\s/.test(puzzle.name) ? puzzle.name : 'mystery';
  return { puzzle: { ...withPaths(puzzle, (path) => paths.get(path) ?? path), name }, paths };
}
