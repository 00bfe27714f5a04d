import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCli, spawnCli } from '../../../../tools/testing/cli.ts';
import { tempFolder } from '../../../../tools/testing/folders.ts';
import { runMaker } from '../../../../tools/testing/makers.ts';
import { InputError } from '../../../errors.ts';
import { bytesSource } from '../../../make/pictures.ts';
import { checkPuzzle } from '../../../puz/check.ts';

function make(content, options = {}) {
  return runMaker('words', bytesSource(Buffer.from(content), 'list.txt'), options);
}

const PLAIN = 'comet\norbit\ncafé\n';

/** Every list here has "café", whose accent is always warned of. */
async function makeWithCafe(content) {
  const { puzzle, warnings } = await make(content);
  const others = warnings.filter((warning) => !/"caf.+" has letters that English tiles lack/.test(warning));
  expect(others).toHaveLength(warnings.length - 1);
  return { puzzle, warnings: others };
}

describe('a list gives the same words', () => {
  test.each([
    ['one a line', PLAIN],
    ['with commas, capitals and a repeat', 'Comet, ORBIT,café, comet.'],
    ['with CRLF, a mark and blank lines', '\ufeffcomet\r\n\r\n orbit \r\ncafé'],
    ['with old Mac line ends', 'comet\rorbit\rcafé\r'],
    ['in UTF-16 with tabs', Buffer.from('\ufeffcomet\torbit\r\ncafé\t\r\n', 'utf16le')],
    ['divided only by spaces', 'comet  orbit café\n'],
    ['numbered along one line', '1. comet 2. orbit 3. café'],
    ['with parts of speech', 'comet (n.)\norbit [n, v]\ncafé n.'],
    ['with tick boxes', '☐ comet\n- [x] orbit\n✅ café ✓'],
    ["with Word's bullets", '\uf0b7\tcomet\no\torbit\n➢\tcafé'],
    ['with round bullets, letters and numerals', '● comet\n(b) orbit\niii. café'],
    ['in Markdown', '# Space\n\n1. **comet**\n2. _orbit_\n3. `café`\n---\n'],
    ['after a label', 'Week 3: comet, orbit, café'],
    ['beside dates and marks', 'comet,2026-05-01,9\norbit,2026-05-02,10\ncafé,,'],
    ['of exactly 20,000 lines', `${PLAIN}${'comet\n'.repeat(19_997)}`],
    ['with loose accents and invisible characters', 'co\u00admet\u200b\n\u00a0orbit\ncafe\u0301'],
    ["quoted, with Excel's semicolons", 'sep=;\n"comet";"orbit";\n"café";;\n'],
    ['numbered', '1. comet\n2) orbit\n3 café'],
    ['with bullets and curly quotes', '• comet\n- “orbit”\n* ‘café’'],
    ['with a column of numbers', '1,comet\n2,orbit\n3,café'],
    ['with a comment', '# Week 3, space\ncomet\norbit\ncafé'],
    ['in one cell', '"comet, orbit\ncafé"'],
    ['with a quotation left open', '"comet\norbit\ncafé'],
  ])('%s', async (_, content) => {
    const { puzzle, warnings } = await makeWithCafe(content);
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
    ['levels', 1, 'Word,Difficulty\ncomet,easy\norbit,hard\ncafé,easy'],
    ['levels, in lower case', 1, 'word,difficulty\ncomet,easy\norbit,hard\ncafé,easy'],
    ['pupils first', 1, 'Name,Word\nAnn,comet\nBob,orbit\nCyd,café'],
    ['pupils, under a title', 3, 'Space,\n,\nName,Word\nAnn,comet\nBob,orbit\nCyd,café'],
    ['a heading of its own beside', 1, 'Target word\tDeutsch\ncomet\tKomet\norbit\tBahn\ncafé\tLokal'],
    ["the school's term", 1, 'Term,Word\nautumn,comet\nspring,orbit\nsummer,café'],
    [
      'Markdown bars',
      1,
      '| Word | Meaning |\n|---|---|\n| comet | ice, dust |\n| orbit | path |\n| café | bar |',
    ],
    ['a title', 1, 'Year 4 spellings\n\ncomet\norbit\ncafé'],
    ['two columns of words', 1, 'Word 1,Word 2\ncomet,orbit\ncafé,'],
  ])('from a sheet with %s', async (_, line, content) => {
    const { puzzle, warnings } = await makeWithCafe(content);
    expect(puzzle.words).toEqual(['comet', 'orbit', 'cafe']);
    expect(warnings).toEqual([expect.stringMatching(`^list.txt, line ${line}: ".*" is taken as a heading`)]);
  });
});

test.each(['word, work, world', 'work\nword\nworld', 'letter, word, sentence'])(
  '"word" is a word in %j',
  async (content) => {
    const { puzzle, warnings } = await make(content);
    expect(puzzle.words).toEqual(content.match(/\w+/g));
    expect(warnings).toEqual([]);
  },
);

test.each([
  ['a dash', 'comet - ice, dust\norbit - a path\ncafé - bar, diner', /"comet" is taken as the word/],
  ['a colon', '1. comet: ice, dust\n2. orbit: path\n3. café: bar; diner', /definition/],
  ['a long dash', 'comet—ice, dust\norbit – path, way\ncafé (n.) — bar', /definition/],
  [
    'a column of definitions',
    'comet\tice, dust\norbit\ta path in space\ncafé\ta place to drink',
    /only column 1 of 2/,
  ],
  ['a column of levels', 'easy,comet\neasy,orbit\neasy,café', /only column 2 of 2.*--column 2/],
  ['a grid', 'comet,orbit\ncafé,comet', /line 1: .*all 2 columns.*--column 1/],
  ['lines of words', 'comet orbit café\norbit', /spaces are taken to divide/],
  ['Windows-1252', Buffer.from(PLAIN, 'latin1'), /read as Windows-1252.*CSV UTF-8/],
])('with %s, a warning says how the list was read', async (_, content, warning) => {
  const { puzzle, warnings } = await makeWithCafe(content);
  expect(puzzle.words).toEqual(['comet', 'orbit', 'cafe']);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test.each(['word, work\nworld, worm', 'noun, verb\nword, sentence\nphrase, clause, comma'])(
  '"word" is a word in the grid %j',
  async (content) => {
    const { puzzle, warnings } = await make(content);
    expect(puzzle.words).toEqual(content.match(/\w+/g));
    expect(warnings).toEqual([expect.stringMatching(/all \d columns/)]);
  },
);

test('a grid under a title keeps all its columns', async () => {
  const { puzzle } = await make('Spelling words\t\nbrave\tclever\nhonest\tpolite');
  expect(puzzle.words).toEqual(['brave', 'clever', 'honest', 'polite']);
});

test.each(['apple\nice cream\npear', 'apple, ice cream, pear'])(
  'a phrase is one word in %j',
  async (content) => {
    expect(await make(content)).toMatchObject({
      puzzle: { words: ['apple', 'icecream', 'pear'] },
      warnings: [expect.stringContaining('"ice cream" is played as one word')],
    });
  },
);

test.each([
  ['apple,Apfel\npear,Birne', 2, ['apfel', 'birne']],
  ['apple,Apfel\npear,Birne', '1', ['apple', 'pear']],
  ['English,German\napple,Apfel\npear,Birne', 2, ['apfel', 'birne']],
  ['Fruit\nWord;Deutsch\napple;Apfel\npear;Birne', ' deutsch', ['apfel', 'birne']],
])('--column chooses in %j: %j', async (content, column, words) => {
  expect((await make(content, { column })).puzzle.words).toEqual(words);
});

test.each([
  [3, /no column 3/],
  ['French', /no column headed "French"/],
  [0, /--column cannot be 0/],
])('--column %j is refused', async (column, message) => {
  await expect(make('English,German\napple,Apfel', { column })).rejects.toThrow(message);
});

test('any layout of any words gives those words', async () => {
  const word = fc.stringMatching(/^[bdlmn]o[lmr]a[lmt]$/);
  const bullet = fc.constantFrom('', '• ', '12. ', '☐\t', '- [ ] ', '"');
  const tail = fc.constantFrom('', ' ', '.', ' (adj.)', ' - so, thus', ': a thing');
  const layouts = fc.tuple(
    fc.uniqueArray(word, { minLength: 1 }),
    bullet,
    tail,
    fc.constantFrom('\n', '\r\n\r\n'),
  );
  await fc.assert(
    fc.asyncProperty(layouts, async ([words, before, after, lineEnd]) => {
      const lines = words.map((one) => before + one + after + (before === '"' ? before : ''));
      expect((await make(lines.join(lineEnd))).puzzle.words).toEqual(words);
    }),
    { numRuns: 200 },
  );
});

test('each word that cannot be used is named, with its line and the reason', async () => {
  const list = [
    '"comet\nox"',
    "don't, x-ray",
    '',
    'a hole in space',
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
    'list.txt, line 5: "a hole in space" is left out: it reads as a sentence. Put a comma between words.',
    'list.txt, line 6: "r2d2" is left out: it has "2", and tiles have only the letters A to Z.',
    'list.txt, line 7: "звезда" is left out: it has "з", and tiles have only the letters A to Z.',
    expect.stringMatching(/line 7: "звезда" has letters.*--language/),
    'list.txt, line 8: "spacecrafts" is left out: it has 11 letters, and the board has only 9 tiles.',
    'list.txt, line 9: "S*******" is left out: this is a family game.',
    'list.txt, line 10: "oh s***" is left out: this is a family game.',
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
  ['too many words', Array.from({ length: 5001 }, (_, index) => `w${index}`).join('\n'), 'at most 5000'],
  ['too many lines', 'comet\n'.repeat(20_001), 'more than 20000 lines'],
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

  test('reads standard input, and shows what it took', async () => {
    const { child, ended } = spawnCli(['make', '-', '--kind', 'words'], { cwd: tempFolder() });
    child.stdin.end('one two three four five six seven eight nine');
    expect((await ended).stdout).toMatch(/wordless\.puz .* with 9 words: one, two, .*, eight, …\n/);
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
