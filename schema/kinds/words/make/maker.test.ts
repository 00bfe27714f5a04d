import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCli } from '../../../../tools/testing/cli.ts';
import { tempFolder } from '../../../../tools/testing/folders.ts';
import { runMaker } from '../../../../tools/testing/makers.ts';
import { InputError } from '../../../errors.ts';
import { bytesSource } from '../../../make/pictures.ts';
import { checkPuzzle } from '../../../puz/check.ts';

function make(content, options = {}) {
  return runMaker('words', bytesSource(Buffer.from(content), 'list.txt'), options);
}

const PLAIN = 'comet\norbit\ncafé\n';

describe('a list gives the same words', () => {
  test.each([
    ['one a line', PLAIN],
    ['with commas, capitals and a repeat', 'Comet, ORBIT,café, comet.'],
    ['with CRLF, a mark and blank lines', '\ufeffcomet\r\n\r\n orbit \r\ncafé'],
    ['with old Mac line ends', 'comet\rorbit\rcafé\r'],
    ['in UTF-16 with tabs', Buffer.from('\ufeffcomet\torbit\r\ncafé\t\r\n', 'utf16le')],
    ['in Windows-1252', Buffer.from(PLAIN, 'latin1')],
    ['with loose accents and invisible characters', 'co\u00admet\u200b\n\u00a0orbit\ncafe\u0301'],
    ["quoted, with Excel's semicolons", 'sep=;\n"comet";"orbit";\n"café";;\n'],
    ['numbered', '1. comet\n2) orbit\n3 café'],
    ['with bullets and curly quotes', '• comet\n- “orbit”\n* ‘café’'],
    ['with a column of numbers', '1,comet\n2,orbit\n3,café'],
    ['with a comment', '# Week 3, space\ncomet\norbit\ncafé'],
    ['in one cell', '"comet, orbit\ncafé"'],
    ['with a quotation left open', '"comet\norbit\ncafé'],
  ])('%s', async (_, content) => {
    const { puzzle, warnings } = await make(content);
    expect(puzzle.words).toEqual(['comet', 'orbit', 'cafe']);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['a heading', 1, 'Spelling words\ncomet\norbit\ncafé'],
    ['definitions', 1, '#,Word,Definition\n1,comet,"ice, dust"\n2,orbit,path\n3,café,a place'],
    [
      'a title and unquoted commas',
      3,
      'Space;;\n;;\nHint;Word;Week\nice, dust;comet;1\npath;orbit;1\n;café;2',
    ],
    ['columns of its own', 1, 'Word,Said in class\ncomet,2 May\norbit,\ncafé,yes'],
    ['two columns of words', 1, 'Word 1,Word 2\ncomet,orbit\ncafé,'],
  ])('from a sheet with %s', async (_, line, content) => {
    const { puzzle, warnings } = await make(content);
    expect(puzzle.words).toEqual(['comet', 'orbit', 'cafe']);
    expect(warnings).toEqual([expect.stringMatching(`^list.txt, line ${line}: ".*" is taken as a heading`)]);
  });
});

test.each([
  'word, work, world',
  'word, work\nworld, worm',
  'work\nword\nworld',
  'letter, word, sentence',
  'noun, verb\nword, sentence\nphrase, clause, comma',
])('"word" is a word in %j', async (content) => {
  const { puzzle, warnings } = await make(content);
  expect(puzzle.words).toEqual(content.match(/\w+/g));
  expect(warnings).toEqual([]);
});

test('each word that cannot be used is named, with its line and the reason', async () => {
  const list = [
    '"comet\nox"',
    "don't, x-ray",
    '',
    'black hole',
    'r2d2',
    'звезда',
    'spacecrafts',
    'Shitting',
    'oh shit',
  ];
  const { puzzle, warnings } = await make(list.join('\r\n'), { board: { columns: 3, rows: 3 } });
  expect(puzzle.words).toEqual(['comet']);
  expect(warnings).toEqual([
    'list.txt, line 2: "ox" is left out: a word needs at least 3 letters.',
    `list.txt, line 3: "don't" is left out: it has an apostrophe, and tiles have only the letters A to Z.`,
    'list.txt, line 3: "x-ray" is left out: it has a hyphen, and tiles have only the letters A to Z.',
    'list.txt, line 5: "black hole" is left out: it has a space. Put a comma between words.',
    'list.txt, line 6: "r2d2" is left out: it has "2", and tiles have only the letters A to Z.',
    'list.txt, line 7: "звезда" is left out: it has "з", and tiles have only the letters A to Z.',
    'list.txt, line 8: "spacecrafts" is left out: it has 11 letters, and the board has only 9 tiles.',
    'list.txt, line 9: "S*******" is left out: this is a family game.',
    'list.txt, line 10: "oh s***" is left out: it has a space. Put a comma between words.',
  ]);
});

test.each([
  ['nothing', '', 'it has no word that can be used'],
  ['only a heading', 'Word\n', 'it has no word that can be used'],
  ['only the head of a table', 'Word,Definition\n', 'it has no word that can be used'],
  ['only unusable words', 'ox', 'line 1: "ox" is left out'],
  ['a workbook', 'PK\x03\x04\x14\0', 'Save it as CSV'],
  ['rich text', '{\\rtf1 comet}', 'it is rich text'],
  ['a picture', Buffer.from('ffd8ffe000104a46', 'hex'), 'it is a picture'],
  ['other binary data', 'abc\0\0\x01defghi', 'it is not text'],
  ['too many words', 'a,b\n'.repeat(2501), 'at most 5000'],
  ['too many lines', `a,b\n${'\n'.repeat(900_000)}c`, 'more than 20000 lines'],
  ['too many bytes', 'a'.repeat(1_000_001), 'larger than 1 MB'],
])('a file of %s is refused', async (_, content, message) => {
  const error = await make(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^list\.txt: /);
  expect(error.message).toContain(message);
});

test('any text gives a valid puzzle or a clear refusal', async () => {
  const piece = fc.constantFrom(
    'comet',
    'Word',
    'Hint',
    'é',
    '"',
    ',',
    ';',
    '\n',
    ' ',
    '#',
    '1.',
    '😀',
    'q'.repeat(29),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 14 }), async (pieces) => {
      const made = await make(pieces.join('')).catch((error) => error);
      if (!(made instanceof InputError)) expect(checkPuzzle(made.puzzle)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

describe('make --kind words', () => {
  test('needs no source', async () => {
    const cwd = tempFolder();
    expect(await runCli(['make', '--kind', 'words'], { cwd })).toMatchObject({ code: 0, stderr: '' });
    expect(readFileSync(join(cwd, 'puzzles/wordless.puz'), 'utf8')).toBe(
      'kind: words\nversion: 1\nname: wordless\ncolumns: 11\nrows: 7\n',
    );
  });

  test('writes a list, a board and a seed that validate', async () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, 'spelling.txt'), 'because\nit\nfriend\n');
    const made = await runCli('make spelling.txt --kind words --board 8x6 --seed 0'.split(' '), { cwd });
    expect(made).toMatchObject({ code: 0, stderr: expect.stringContaining('spelling.txt, line 2: "it"') });
    const { stdout } = await runCli(['validate', '--format', 'json', '--strict'], { cwd });
    expect(JSON.parse(stdout).files).toMatchObject([
      { valid: true, puzzle: { columns: 8, rows: 6, seed: 0, words: ['because', 'friend'] } },
    ]);
  });

  test.each([
    [['--board', '2x7'], 2, 'A board has 3 to 30 columns, not 2'],
    [['--board', '11x300'], 2, 'A board has 3 to 30 rows, not 300'],
    [['missing.txt'], 1, 'missing.txt: there is no such file'],
  ])('refuses %j', async (args, code, message) => {
    expect(await runCli(['make', '--kind', 'words', ...args], { cwd: tempFolder() })).toMatchObject({
      code,
      stderr: expect.stringContaining(message),
    });
  });
});
