import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { OAK } from '../kinds/crossword/testing/contract.ts';
import { placesOf, read } from '../testing/library.ts';
import { changePuz, writePuz } from './write.ts';

const CLEAN = writePuz(OAK);
const withClue = (clue) => ({ ...OAK, entries: OAK.entries.with(0, { ...OAK.entries[0], clue }) });
const inline = (entry) =>
  `- { ${Object.entries(entry)
    .map(([field, value]) => `${field}: ${value}`)
    .join(', ')} }`;

test('records are written as YAML writes a list of maps', () => {
  expect(parse(CLEAN)).toEqual(OAK);
});

test.each([
  ['dashes at the margin', stringify(OAK, { indentSeq: false })],
  ['folded clues', stringify(OAK, { lineWidth: 12, minContentWidth: 5 })],
  ['quotes on everything', stringify(OAK, { defaultStringType: 'QUOTE_DOUBLE' })],
  ['a dash on a line of its own', CLEAN.replaceAll('- word', '-\n    word')],
  ['braces', `${CLEAN.split('  -')[0]}${OAK.entries.map(inline).join(' # a note\n')}`],
  [
    'comments and blank lines',
    CLEAN.replace('entries:', 'entries: # all')
      .replaceAll('  - ', '\n# next\n  - ')
      .replace('row: 1', 'row: 1 # top'),
  ],
  [
    'capitals, tabs and CRLF',
    CLEAN.replaceAll('    clue: ', '\t\t\t\tClue:\t').replace('across', 'Across').replaceAll('\n', '\r\n'),
  ],
  ['a key after them', `${CLEAN.replace('name: oak\n', '')}name: oak`],
])('records with %s read the same', async (_, text) => {
  const { sound, diagnostics } = await read(text);
  expect([sound?.puzzle, diagnostics]).toEqual([OAK, []]);
});

test.each([
  [CLEAN.replace('clue: A tall', 'cleu: A tall'), '11:5 key-unknown', /Did you mean "clue"/],
  [CLEAN.replace('- word: oak', '  word: oak'), '10:5 key-twice', /start a new entry/],
  [CLEAN.replace('row: 1', 'row one'), '5:5 key-missing', /has no "row"/],
  [CLEAN.replace('  - word: oak', '  - oak'), '10:5 syntax', /"- word: …"/],
  [CLEAN.replace('  - word: oak', '  - { word: oak, tall }'), '10:5 syntax', /not a field/],
  [CLEAN.replace('column: 3', 'column: third'), '13:13 value-invalid', /"column" must be a whole number/],
  [`${CLEAN.split('entries')[0]}entries: acorn, oak`, '4:10 syntax', /not a field/],
  [`${CLEAN}language: 1 2`, '20:11 value-invalid', /a code such as/],
  [CLEAN.replace('version: 3', 'version: 2'), '2:10 value-invalid', /needs the line "version: 3"/],
])('a fault in a record is told at its place (%#)', async (text, place, message) => {
  const reading = await read(text);
  expect(placesOf(reading)).toContain(place);
  expect(
    reading.diagnostics
      .filter((_, index) => placesOf(reading)[index] === place)
      .map((one) => one.message)
      .join(),
  ).toMatch(message);
});

test('any text survives in a record', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...'-#:{}[]"\'|>~,\\ \n\t', 'null', 'row: 2'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (clue) => {
      expect((await read(writePuz(withClue(clue)))).sound?.puzzle).toEqual(withClue(clue));
    }),
    { numRuns: 300 },
  );
});

test('an edit leaves untouched records as they are, and keeps the comments and line endings of changed ones', async () => {
  const typed = CLEAN.replace('  - word: oak', '  # the tree\n  - word: oak').replaceAll('\n', '\r\n');
  expect(changePuz(typed, OAK, { ...OAK, title: 'Oak' })).toBe(
    typed.replace('entries', 'title: Oak\r\nentries'),
  );
  const next = { ...withClue('Squirrel food'), circles: [{ row: 1, column: 1 }] };
  const changed = changePuz(typed, OAK, next);
  expect((await read(changed)).sound.puzzle).toEqual(next);
  expect(changed).toContain('# the tree');
  expect(changed).not.toMatch(/[^\r]\n/);
});
