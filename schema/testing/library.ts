import sharp from 'sharp';
import { memoryTree } from '../../player/backend/disk/memory-tree.ts';
import { readPuz } from '../puz/read.ts';

/** A picture of seeded noise; `sharp` settles the format. */
export function noise(seed, width = 98, height = width) {
  const pixels = Uint8Array.from(
    { length: width * height * 3 },
    (_, at) => (((at * at) >> 4) * (2 * seed + 1)) & 0xc0,
  );
  return sharp(pixels.fill(seed * 16, 0, 30), { raw: { width, height, channels: 3 } });
}

export const CLEAN = `name: corners
number: 4
size: 98
thumbnail: Images/corners/corners_thumbnail.gif
1: Images/corners/4.gif
2: Images/corners/3.gif
3: Images/corners/2.gif
4: Images/corners/blank.gif
`;

export const CORNERS = {
  kind: 'slider',
  name: 'corners',
  number: 4,
  size: 98,
  thumbnail: 'Images/corners/corners_thumbnail.gif',
  tiles: ['4', '3', '2', 'blank'].map((name) => `Images/corners/${name}.gif`),
};

/** The images of CORNERS, by path in the library. */
export const IMAGES = Object.fromEntries(
  await Promise.all(
    [CORNERS.thumbnail, ...CORNERS.tiles].map(async (path, seed) => [
      path,
      await noise(seed).gif({ effort: 1 }).toBuffer(),
    ]),
  ),
);

export const WORDS = 'kind: words\nname: space\ncolumns: 11\nrows: 7\n';

export const JIGSAW = `kind: jigsaw
name: corners
image: Images/corners/4.gif
thumbnail: Images/corners/3.gif
rows: 4
columns: 5
seed: 7
`;

/** Reads `file` from among `files`, whose paths are relative to the root. */
export function readAmong(file, files) {
  const entries = Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return [`/${path}`, { size: bytes.length, read: async () => bytes }];
  });
  return readPuz(`/${file}`, memoryTree(new Map(entries)));
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** Reads text or bytes as a .puz in a library that holds IMAGES and `more`. */
export function read(content, more = {}) {
  return readAmong(
    'library/puzzles/test.puz',
    under('library', { ...IMAGES, ...more, 'puzzles/test.puz': content }),
  );
}

/** Each diagnostic as "line:column code". */
export function placesOf({ diagnostics }) {
  return diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
}
