import { type Diagnostic, type Finding, finding } from '../diagnostic.ts';
import { type ImageFacts, inspectImage, MAX_IMAGE_BYTES } from '../images/inspect.ts';
import { factsOf } from '../kinds/kinds.ts';
import { quote, reasonOf } from '../messages/wording.ts';
import type { Draft, ImageUse } from './draft.ts';
import { MAX_TILES } from './fields.ts';
import type { FileTree } from './paths/file-tree.ts';
import { isInLibrary, resolvePaths } from './paths/resolve.ts';
import type { Puzzle } from './puzzle.ts';

export interface LoadedImage extends ImageFacts {
  bytes: Uint8Array;
}

/** A puzzle with no error, and its images. */
export interface SoundPuzzle {
  /** Its paths are spelled as in the tree, relative to `library`. */
  puzzle: Puzzle;
  library: string;
  images: Map<string, LoadedImage>;
}

interface Loaded {
  library: string;
  /** By path in the library. */
  images: Map<string, LoadedImage>;
  /** Only for the uses whose image is sound. */
  paths: Map<ImageUse, string>;
}

/** The largest board and its thumbnail, so that a file of endless numbered lines costs no more than a real one. */
const MAX_IMAGES = MAX_TILES + 1;
/** Stock tiles are a pixel off here and there. */
const SIZE_TOLERANCE = 0.05;

/** Finds and inspects every image of a draft. */
export async function loadImages(
  file: string,
  tree: FileTree,
  draft: Draft,
  diagnostics: Diagnostic[],
): Promise<Loaded> {
  const uses = draft.images.filter(({ typed }) => typed !== '').slice(0, MAX_IMAGES);
  const { library, resolutions } = await resolvePaths(
    file,
    uses.map(({ typed }) => typed),
    tree,
  );
  const loaded: Loaded = { library, images: new Map(), paths: new Map() };
  const warned = new Set<string>();
  for (const [index, use] of uses.entries()) {
    const { path, findings = [] } = resolutions[index] ?? {};
    if (path !== undefined) {
      const image = loaded.images.get(path) ?? (await loadImage(`${library}/${path}`, use.typed, tree));
      if ('code' in image) findings.push(image);
      else {
        loaded.images.set(path, image);
        loaded.paths.set(use, path);
        findings.push(...checkFit(image, use, draft));
      }
    }
    for (const found of findings) {
      // A habit shows on every line; once is enough.
      if (found.severity === 'warning' && warned.has(found.code)) continue;
      warned.add(found.code);
      diagnostics.push({ line: use.at.line, column: use.at.column, ...found });
    }
  }
  return loaded;
}

/** Adds the images that the file does not name, where they are present and sound. Nothing is said of one that is not. */
export async function addUnnamedImages(
  { puzzle, library, images }: SoundPuzzle,
  tree: FileTree,
): Promise<void> {
  async function add(path: string | undefined): Promise<boolean> {
    if (path === undefined || images.has(path) || !(await isInLibrary(library, path, tree))) return false;
    const image = await loadImage(`${library}/${path}`, path, tree);
    if (!('code' in image)) images.set(path, image);
    return images.has(path);
  }
  const facts = factsOf(puzzle.kind);
  await add(facts.optionalImage?.(puzzle));
  const picture = facts.picturePath?.(puzzle, (path) => images.get(path)?.bytes);
  if (await add(picture)) Object.assign(puzzle, { picture });
}

async function loadImage(file: string, typed: string, tree: FileTree): Promise<LoadedImage | Finding> {
  let bytes: Uint8Array;
  try {
    if ((await tree.size(file)) > MAX_IMAGE_BYTES) {
      return finding(
        'image-too-large',
        `${quote(typed)} is over ${MAX_IMAGE_BYTES / 2 ** 20} MB. Use a smaller picture.`,
      );
    }
    bytes = await tree.read(file);
  } catch (error) {
    return finding('image-broken', `${quote(typed)} cannot be read: ${reasonOf(error)}.`);
  }
  const facts = inspectImage(bytes);
  return 'code' in facts ? { ...facts, message: `${quote(typed)} ${facts.message}` } : { ...facts, bytes };
}

function checkFit(
  { format, width, height }: ImageFacts,
  { tile, typed }: ImageUse,
  { values }: Draft,
): Finding[] {
  const findings: Finding[] = [];
  // Python's turtle insists on the name; Tk, which reads the file, also knows PNG.
  if (values.version === undefined && !(/\.gif$/i.test(typed) && (format === 'GIF' || format === 'PNG'))) {
    const message = `The original game shows only GIF files named .gif, so not ${quote(typed)} (${format}).`;
    findings.push(finding('classic-image', message));
  }
  const { size } = values;
  const isOff = (side: number): boolean =>
    typeof size === 'number' && Math.abs(side - size) > size * SIZE_TOLERANCE;
  if (tile !== undefined && (isOff(width) || isOff(height))) {
    findings.push(
      finding('tile-size', `${quote(typed)} is ${width}×${height} pixels, but "size" is ${size}.`),
    );
  }
  return findings;
}
