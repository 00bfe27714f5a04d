import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../package-path.ts';
import { parseManifest, readManifest } from './read.ts';
import { project } from './testing/project.ts';
import { YamlFile } from './yaml-file.ts';

const SOUND = `title: Advent
defaults: { kind: jigsaw, pieces: 48, author: Ana }
puzzles:
  - { source: photos/a.png, name: day-1, message: It has begun!, opens: 2026-12-01 }
  - source: photos/b*.png
    kind: slider
    grid: 3x3
    author:
    overrides:
      photos/b10.png: { crop: "0,0,100", name: 007, title: 1.50 }
  - { source: lists, kind: words, board: { columns: 5, rows: 4 } }
`;

async function read(text) {
  return readManifest((await project(text)).manifest);
}

test('defaults reach the entries that they fit, and a pattern comes in natural order', async () => {
  const { title, puzzles, diagnostics } = await read(SOUND);
  expect(diagnostics).toEqual([]);
  expect(title).toBe('Advent');
  expect(
    puzzles.map(({ name, kind, source, opens, options }) => [name, kind, source, opens, options]),
  ).toEqual([
    [
      'day-1',
      'jigsaw',
      'photos/a.png',
      '2026-12-01',
      { pieces: 48, author: 'Ana', message: 'It has begun!' },
    ],
    ['b2', 'slider', 'photos/b2.png', undefined, { grid: 3 }],
    [
      '007',
      'slider',
      'photos/b10.png',
      undefined,
      { grid: 3, crop: { left: 0, top: 0, side: 100 }, title: '1.50' },
    ],
    ['week', 'words', 'lists/week.txt', undefined, { author: 'Ana', board: { columns: 5, rows: 4 } }],
  ]);
});

test.each([
  ['CRLF and a byte-order mark', Buffer.from(`\ufeff${SOUND.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${SOUND}`, 'utf16le')],
  ['backslashes', SOUND.replaceAll('photos/', 'photos\\')],
])('a manifest with %s means the same', async (_, content) => {
  const meaning = ({ puzzles, diagnostics }) => [diagnostics, puzzles.map(({ at, ...puzzle }) => puzzle)];
  expect(meaning(await read(content))).toEqual(meaning(await read(SOUND)));
});

test('every fault comes at once, at its place and with a suggestion', async () => {
  const { diagnostics } = await read(`titel: Advent
defaults: { seed: many }
puzzles:
  - { source: photos/b3.png, gird: 3, opens: 2026-02-30 }
  - { source: photos/a.png, grid: 0, size: 5, pieces: 9 }
  - { source: Photos/A.png, kind: jigsaw, message: Hello, world }
  - { source: lists/week.txt, extended: maybe, kind: slider }
  - { source: photos/*.jpg, kind: jigsw }
  - source: photos/b2.png
    message: Our #1 dad
    name: x
    name: y
  - { grid: 3 }
  - { source: photos/b1*, except: [b10.png] }
`);
  expect(
    diagnostics.map(({ line, column, code, message }) => `${line}:${column} ${code} ${message}`),
  ).toMatchInlineSnapshot(`
    [
      "1:1 key-unknown There is no key "titel" here. Did you mean "title"?",
      "2:19 value-invalid "seed" cannot be "many". Give a whole number.",
      "4:15 source-missing "photos/b3.png" does not exist. Did you mean "photos/b2.png"?",
      "4:30 key-unknown There is no key "gird" here. Did you mean "grid"?",
      "4:46 value-invalid "opens" must be a day of the calendar as YYYY-MM-DD, such as 2026-12-01, not "2026-02-30".",
      "5:35 value-invalid "grid" must be from 2 to 10, not 0.",
      "5:44 value-invalid "size" must be from 16 to 512, not 5.",
      "5:47 key-unknown "pieces" does not fit "kind: slider". Leave it out, or use "kind: jigsaw".",
      "6:15 path-spelling The disk spells this "photos/a.png". Write it so.",
      "6:15 name-twice The name "a" is taken by the entry on line 5. Give this one another "name".",
      "6:59 key-unknown There is no key "world" here. Inside { }, a value with a comma needs quotes.",
      "7:15 source-unusable "lists/week.txt" is not a picture. Leave out its "kind", or write "kind: word-search".",
      "7:41 value-invalid "extended" must be true or false.",
      "8:35 value-invalid "kind" must be slider, jigsaw, word-search, words or crossword, not "jigsw". Did you mean "jigsaw"?",
      "10:18 text-cut-short "message" ends at this "#". Put the whole text in quotes, or a space after the "#" if it does start a comment.",
      "12:5 key-twice "name" is given twice. Keep one.",
      "13:5 key-missing This entry needs a "source": the path of a picture.",
      "14:36 match-unused "b10.png" is not a file of this entry. Did you mean "photos/b10.png"?",
    ]
  `);
});

test.each([
  ['', '1:1 key-missing'],
  ['puzzles:\n\t- a.png', '2:1 syntax'],
  ['puzzles:\n  - source: *.png', '2:13 syntax'],
  ['puzzles:\n  - message: Note: hello', '2:14 syntax'],
  ['puzzles: photos', '1:10 value-invalid'],
  ['puzzles:\n  - photos/*.jpg', '2:5 source-missing'],
  ['puzzles:\n  - &a { <<: *a, source: photos/a.png, crop: *a }', '2:8 value-invalid'],
])('%j is refused at %s', async (text, fault) => {
  const [{ line, column, code }] = (await read(text)).diagnostics;
  expect(`${line}:${column} ${code}`).toBe(fault);
});

const entry = (line) => `puzzles:\n  - source: photos/a.png #from the trip\n    ${line}\n`;

test.each(
  [
    ['message: #1 teacher', /^3:14 .* in quotes/],
    ['message: You are our #1 dad', /^3:26 .* in quotes/],
    ['message: Team ##1', /^3:19 .* in quotes/],
    ['message: &you too', /^3:\d+ .*"&" needs quotes/],
    ['message: &you', /^3:\d+ .*"&" needs quotes/],
    ['title: “Day one"', /^3:12 .* curly quotes/],
    ['title: “Day one”', /^3:12 .* curly quotes/],
    ['title: ‘It’s day one’', /^3:12 .* curly quotes/],
    ['title: "Rivers" and more', /^3:21 .* other kind of quotes/],
    ["title: 'It's here'", /^3:16 .* other kind of quotes/],
    ['title:\u00a0Rivers', /^3:11 .* no-break space/],
    ['\u00a0\u00a0title: Rivers', /^3:5 .* no-break space/],
    [`title: ${'['.repeat(100_000)}`, /^3:\d+ .* nested more than/],
    [`title:\n      ${'- '.repeat(100_000)}`, /^4:\d+ .* nested more than/],
  ].map(([line, fault]) => [line.slice(0, 30), line, fault]),
)('%j is an error that names its cause', async (_, line, fault) => {
  const [{ line: row, column, message, severity }] = (await read(entry(line))).diagnostics;
  expect(`${row}:${column} ${message}`).toMatch(fault);
  expect(severity).toBe('error');
});

test.each([
  ['message: "#1 teacher"', '#1 teacher'],
  ['title: &same Hello\n    message: *same', 'Hello'],
  ['message: Hello # a comment', 'Hello'],
  ['message: “Hi,” she said, “and bye”', '“Hi,” she said, “and bye”'],
  ["message: '“Day one”'", '“Day one”'],
  ['message: Voilà\u00a0! dix\u00a0ans', 'Voilà\u00a0! dix\u00a0ans'],
])('%j gives its whole text', async (line, message) => {
  const { diagnostics, puzzles } = await read(entry(line));
  expect([diagnostics, puzzles[0].options.message]).toEqual([[], message]);
});

test('a backslash in a quoted path is a separator, and a pattern with many stars is a fault', async () => {
  const { puzzles, diagnostics } = await read(`puzzles:
  - { source: "photos\\a.png" }
  - { source: photos, except: ["photos\\a.png"], overrides: { "photos\\b2.png": { name: two } } }
  - { source: "${'*a'.repeat(15)}" }
`);
  expect(puzzles.map(({ name }) => name)).toEqual(['a', 'two', 'b10']);
  expect(diagnostics).toMatchObject([{ line: 4, message: expect.stringContaining('too many stars') }]);
});

test.each([
  `[${','.repeat(5000)}]`,
  `[]\n${']'.repeat(5000)}`,
  `"${'\\q'.repeat(5000)}"`,
  `[${'[],'.repeat(5000)}]`,
])('a flood of faults is refused, and only its first ones are kept (%#)', async (flood) => {
  const text = `puzzles: ${flood}`;
  expect(new YamlFile(text).document.errors.length).toBeLessThanOrEqual(1000);
  const { length } = (await read(text)).diagnostics;
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(1000);
});

test('no text makes the reader throw', async () => {
  const { library } = await project('');
  const words =
    'puzzles:|\n  - |\n    |{|}|[|]|, |: |source|photos|grid|crop|3|&a |*a|<<|overrides|except|"|#|~|kind|words';
  const text = fc
    .array(fc.constantFrom(...words.split('|')), { maxLength: 20 })
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(text, async (rest) => {
      const { diagnostics, lines } = await parseManifest(`puzzles:\n  - ${rest}`, library);
      expect(diagnostics.filter(({ line }) => !(line >= 1 && line <= lines.length))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test('the published schema takes a sound manifest, and refuses faulty ones', () => {
  const schema = JSON.parse(readFileSync(packagePath('schema/manifest.schema.json'), 'utf8'));
  const isValid = new Ajv({ strictTypes: false }).compile(schema);
  expect(isValid(parse(SOUND)), JSON.stringify(isValid.errors)).toBe(true);
  const faulty = [
    'gird: 3',
    'grid: 11',
    'crop: midle',
    'kind: words, grid: 3',
    'opens: 1 December',
    'kind: maze',
  ];
  expect(faulty.filter((keys) => isValid(parse(`puzzles: [{ source: a.png, ${keys} }]`)))).toEqual([]);
});
