import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isError } from '../diagnostic.ts';
import { validatePuzzle } from '../generated/puzzle.js';
import { printable } from '../messages/wording.ts';
import { CLEAN, CORNERS, IMAGES, JIGSAW, noise, placesOf, read, WORDS } from '../testing/library.ts';
import { MAX_PUZ_BYTES } from './read.ts';

const EXTENDED = `${CLEAN}kind: slider\n`;

test.each(
  [
    ['', '1:1 file-empty', /empty/],
    ['\ufeff \r\n# nothing yet\n', '1:1 file-empty', /empty/],
    [CLEAN.padEnd(MAX_PUZ_BYTES + 1), '1:1 file-too-large', /256 kB/],
    ['\x12\x34ACROSS&DOWN\0\x01\x02', '1:1 other-format', /crossword.*imports/],
    ['<ACROSS PUZZLE V2>\n<TITLE>', '1:1 other-format', /crossword.*imports/],
    [`{\\rtf1\\ansi ${CLEAN}}`, '1:1 not-a-puzzle', /rich text.*plain text/],
    ['PK\x03\x04word/document.xml', '1:1 not-a-puzzle', /office document/],
    ['<!DOCTYPE html><html>', '1:1 not-a-puzzle', /web page/],
    [JSON.stringify(CORNERS, null, 2), '1:1 not-a-puzzle', /JSON/],
    [IMAGES[CORNERS.thumbnail], '1:1 not-a-puzzle', /picture \(GIF\)/],
    ['\x7fELF\x02\x01\x01\0\0rest of a program', '1:1 not-a-puzzle', /binary/],
    ['Dear diary,\nnothing happened.', '1:1 not-a-puzzle', /no "key: value" line/],
    [`${CLEAN}Have fun!`, '9:1 syntax', /"Have fun!" is not "key: value"/],
    [`${WORDS}seed 5`, '5:1 syntax', /colon is missing. Write "seed: 5"/],
    [`${CLEAN}>>>>>>> main`, '9:1 syntax', /merge conflict/],
    [CLEAN.replace('name', 'nmae'), '1:1 key-unknown', /Did you mean "name"\?/],
    [CLEAN.replace('thumbnail', 'thumnale'), '4:1 key-unknown', /thumnale/, '1:1 key-missing'],
    [CLEAN.replace('thumbnail', 'thumb'), '4:1 key-unknown', /Did you mean "thumbnail"\?/],
    [CLEAN.replace('number', 'numbr'), '2:1 key-unknown', /Did you mean "number"\?/],
    [JIGSAW.replace('kind', 'knid'), '1:1 key-unknown', /Did you mean "kind"\?/],
    [`${CLEAN}colour: red`, '9:1 key-unknown', /keys are kind, name, number, size and thumbnail/],
    [`${CLEAN}__proto__: x`, '9:1 key-unknown', /__proto__/],
    [`${JIGSAW}1: Images/corners/4.gif`, '8:1 key-unknown', /jigsaw puzzle has no key "1"/],
    [`${CLEAN}Size: 98`, '9:1 key-twice', /"size" is given twice, here and on line 3/],
    [`${CLEAN}02: Images/corners/3.gif`, '9:1 key-twice', /Tile 2 .* line 6/],
    [CLEAN.replace('size: 98\n', ''), '1:1 key-missing', /"size" is missing/],
    [CLEAN.replace(' 98', ''), '3:6 key-missing', /"size" has no value/],
    [JIGSAW.replace('seed: 7', ''), '1:1 key-missing', /"seed"/],
    [`${CLEAN}title: Mine`, '9:1 needs-kind', /Add the line "kind: slider"/],
    [`${CLEAN}rows: 3`, '9:1 needs-kind', /"kind: jigsaw" or "kind: words"/],
    ['kind: maze\nversion: 99\nwalls: 9\n???', '2:10 version-newer', /update puzzle-tools/],
    [`${WORDS}version: 0`, '5:10 value-invalid', /must be 1, 2 or 3, not 0/],
    [JIGSAW.replace('jigsaw', 'jigsow'), '1:7 value-invalid', /Did you mean "jigsaw"\?/],
    [JIGSAW.replace('jigsaw', 'maze'), '1:7 value-invalid', /slider, jigsaw, .* or \w+, not "maze"\.$/],
    [CLEAN.replace('number: 4', 'number: 12'), '2:9 value-invalid', /4, 9 or 16, not 12\.$/],
    [CLEAN.replace('number: 4', 'number: 25'), '2:9 value-invalid', /not 25. Add the line "kind: slider"/],
    [EXTENDED.replace('number: 4', 'number: 121'), '2:9 value-invalid', /81 or 100, not 121/],
    [CLEAN.replace('98', '111'), '3:7 value-invalid', /at most 110/, '5:4 tile-size'],
    [CLEAN.replace('98', '49'), '3:7 value-invalid', /at least 50/, '5:4 tile-size'],
    [EXTENDED.replace('98', '513'), '3:7 value-invalid', /at most 512/, '5:4 tile-size'],
    [CLEAN.replace('98', 'large'), '3:7 value-invalid', /whole number, not "large"/],
    [CLEAN.replace('98', '98.5'), '3:7 value-invalid', /whole number/],
    [`${WORDS}seed: 1.000`, '5:7 value-invalid', /whole number/],
    [`${WORDS}title: ${'x'.repeat(201)}`, '5:8 value-invalid', /limit is 200 characters/],
    [CLEAN.replace(/^2.*\n/m, ''), '2:9 tile-missing', /Tile 2 is missing/],
    [CLEAN.replace('number: 4', 'number: 9'), '2:9 tile-missing', /Tiles 5 to 9 are missing/],
    [CLEAN.replace('2: Images/corners/3.gif', '2:'), '6:3 tile-missing', /names no image/],
    [`${CLEAN}5: Images/corners/3.gif`, '9:1 tile-extra', /no place for tile 5/],
    [JIGSAW.replace('rows: 4', 'rows: 1001'), '5:7 piece-count', /4 to 5000 pieces.*5005/],
    [JIGSAW.replace('rows: 4\ncolumns: 5', 'rows: 1\ncolumns: 3'), '5:7 piece-count', /is 3/],
    [`${WORDS}words: comet, ox`, '5:15 word-unusable', /"ox" cannot be played/],
    [`${WORDS}words: comet, r2d2`, '5:15 word-unusable', /"r2d2"/],
    [
      'kind: words\nname: a\nrows: 3\ncolumns: 3\nwords:\n- astronauts',
      '6:3 word-unusable',
      /board's 9 letters/,
    ],
    [CLEAN.replace('/3.gif', '/2.gif'), '7:4 tile-repeated', /Tiles 2 and 3/],
    [CLEAN.replace('/3.gif', '/blank.gif'), '8:4 blank-twice', /last tile is taken/],
  ].map(([content, place, message, ...others]) => ({ content, place, message, others })),
)('$place $message', async ({ content, place, message, others }) => {
  const reading = await read(content);
  expect(placesOf(reading).toSorted()).toEqual([place, ...others].toSorted());
  expect(reading.diagnostics[placesOf(reading).indexOf(place)].message).toMatch(message);
});

test('every fault of a file is told at once, in order', async () => {
  const text =
    'name: a\nnumber: 4\nsize: big\nthumbnial: x.gif\n1: /etc/1.gif\n1: b\n3: Images/cut.gif\noops\n';
  const reading = await read(text, { 'Images/cut.gif': IMAGES[CORNERS.thumbnail].subarray(0, 200) });
  expect(placesOf(reading)).toEqual([
    '2:9 tile-missing',
    '3:7 value-invalid',
    '4:1 key-unknown',
    '4:12 image-missing',
    '5:4 path-outside',
    '6:1 key-twice',
    '7:4 image-broken',
    '8:1 syntax',
  ]);
});

test('loose but harmless images draw no warning', async () => {
  const reading = await read(CLEAN, {
    [CORNERS.thumbnail]: await noise(1, 120, 40).gif().toBuffer(),
    [CORNERS.tiles[0]]: await noise(2, 98, 99).gif().toBuffer(),
    [CORNERS.tiles[1]]: await noise(3).png().toBuffer(),
    'Images/corners/notes.txt': 'unused',
  });
  expect(reading.diagnostics).toEqual([]);
});

test('a JPEG is a warning in a classic file only', async () => {
  const more = { [CORNERS.tiles[0]]: await noise(2).jpeg().toBuffer() };
  expect(placesOf(await read(CLEAN, more))).toEqual(['5:4 classic-image']);
  expect(placesOf(await read(EXTENDED, more))).toEqual([]);
});

test('the covered corner comes along when it is sound, and is no fault when it is not', async () => {
  const corner = 'Images/corners/1.gif';
  expect((await read(CLEAN, { [corner]: IMAGES[CORNERS.thumbnail] })).sound.images.has(corner)).toBe(true);
  const { sound, diagnostics } = await read(CLEAN, { [corner]: 'not a picture' });
  expect(sound.images.has(corner)).toBe(false);
  expect(diagnostics).toEqual([]);
});

test.each([
  ['stray lines', `name: a\n${'x\n'.repeat(130_000)}`],
  ['tiles', CLEAN + Array.from({ length: 25_000 }, (_, index) => `${index + 5}: a\n`).join('')],
  ['words', `${WORDS}words: ${'a,'.repeat(130_000)}`],
  ['tiles in a list', `${CLEAN}tiles: ${'a,'.repeat(130_000)}`],
  ['an open quote', `${WORDS}title: "${'\\ '.repeat(130_000)}`],
  ['folders', CLEAN.replace('Images', 'a/'.repeat(130_000))],
])('the largest file of nothing but %s is refused', async (_, content) => {
  const { sound, diagnostics } = await read(content);
  expect(sound).toBeUndefined();
  expect(diagnostics[0].code).not.toBe('file-too-large');
});

const fragment = fc.oneof(
  fc.constantFrom(
    ...'\n\r\t :="\'#\\/|>-[],.\0\x1b',
    '\n  ',
    '../',
    'kind: ',
    'tiles:',
    'words:',
    'version: ',
    '9e99',
  ),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const mutated = fc
  .tuple(
    fc.constantFrom(CLEAN, EXTENDED, JIGSAW, `${WORDS}words: comet, orbit\nmessage: "Hi"`),
    fc.array(fc.tuple(fc.nat(), fc.nat(6), fragment), { maxLength: 6 }),
  )
  .map(([start, edits]) =>
    edits.reduce((text, [place, removed, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + removed);
    }, start),
  );

test('any bytes give a valid puzzle or an error, in printable words at a real place', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: mutated, weight: 5 }, fc.uint8Array({ maxLength: 80 })),
      async (content) => {
        const { sound, diagnostics, lines } = await read(content);
        expect(diagnostics.some(isError)).toBe(!sound);
        if (sound) expect(validatePuzzle(sound.puzzle)).toBe(true);
        for (const { line, column, message } of diagnostics) {
          expect(printable(message)).toBe(message);
          expect(message).not.toMatch(/undefined|NaN|\[object/);
          expect(line).toBeLessThanOrEqual(Math.max(1, lines.length));
          expect(column).toBeLessThanOrEqual((lines[line - 1]?.length ?? 0) + 1);
        }
      },
    ),
    { numRuns: 2000 },
  );
});
