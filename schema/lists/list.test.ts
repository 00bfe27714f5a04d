import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../tools/system/read-asset.ts';
import { InputError } from '../errors.ts';
import { bytesSource } from '../source.ts';
import { readList } from './list.ts';
import { writeList } from './rows.ts';
import { workbook } from './testing/workbooks.ts';

async function read(content, options = {}) {
  const source = bytesSource(Buffer.from(content), 'list.txt');
  const { entries, warnings, language } = await readList(source, options, { readAsset, mostWords: 5000 });
  return {
    words: entries.map(({ word }) => word),
    clues: entries.map(({ clue }) => clue),
    lines: entries.map(({ line }) => line),
    told: warnings.map(({ values }) => values.reason.code),
    warnings: warnings.map(({ message }) => message),
    language,
  };
}

const PLAIN = 'comet\norbit\ncafé\n';
const WORDS = ['comet', 'orbit', 'café'];
const CLUES = ['ice, dust', 'a path in space', 'a place to drink'];

describe('a list gives the same words', () => {
  test.each([
    ['one a line', PLAIN],
    ['with commas and a repeat', 'comet, orbit,café, Comet.'],
    ['with commas on one line of several', 'comet, orbit\ncafé\ncomet'],
    ['with CRLF, a mark and blank lines', '\ufeffcomet\r\n\r\n orbit \r\ncafé'],
    ['with old Mac line ends', 'comet\rorbit\rcafé\r'],
    ['in UTF-16', Buffer.from('\ufeffcomet\r\norbit\r\ncafé\t\r\n', 'utf16le')],
    ['with parts of speech', 'comet (n.)\norbit [n, v]\ncafé n.'],
    ['with a long note of them', `comet (${'n '.repeat(39)})\norbit\ncafé`],
    ["with a terminal's colours", '\x1b[32mcomet\x1b[0m\norbit\ncafé'],
    ['with tick boxes', '☐ comet\n- [x] orbit\n✅ café ✓'],
    ["with Word's bullets", '\uf0b7\tcomet\no\torbit\n➢\tcafé'],
    ['with round bullets, letters and numerals', '● comet\n(b) orbit\niii. café'],
    ['in Markdown', '```\n# Space\n\n1. **comet**\n2. _orbit_\n3. `café`\n---\n```'],
    ['after a label', 'Week 3: comet, orbit, café'],
    ['after a label in another language', 'Tydzień 3: comet, orbit\nTydzień 4: café'],
    ['after any label on a single line', 'Space: comet, orbit, café'],
    ['beside dates and marks', 'comet,2026-05-01,9\norbit,2026-05-02,10\ncafé,,'],
    ['of exactly 20,000 lines', `${PLAIN}${'comet\n'.repeat(19_997)}`],
    ['with loose accents and invisible characters', 'co\u00admet\u200b\n\u00a0ｏｒｂｉｔ\ncafe\u0301'],
    ["quoted, with Excel's semicolons", 'sep=;\n"comet";"orbit";"café"\n'],
    ['numbered', '1. comet\n2) orbit\n3 café'],
    ['numbered with dashes', '1 - comet\n2 - orbit\n3 - café'],
    ['with bullets and curly quotes', '• comet\n- “orbit”\n* ‘café’'],
    ['with a column of numbers', '1,comet\n2,orbit\n3,café'],
    ['with a comment', '# Week 3, space\ncomet\norbit\ncafé'],
    ['in one cell', '"comet, orbit\ncafé"'],
    ['with a quotation left open', '"comet\norbit\ncafé'],
    ['with levels', 'word,difficulty\ncomet,easy\norbit,hard\ncafé,easy'],
    ['with pupils first, under a title', 'Space,\n,\nName,Word\nAnn,comet\nBob,orbit\nCyd,café'],
    ['in two columns of words', 'Word 1,Word 2\ncomet,orbit\ncafé,'],
    [
      'as a web page',
      '<html><head><title>x</title></head><body><ul><li>comet</li>\n<li>orbit</li><li>caf&eacute;</li></ul>',
    ],
  ])('%s', async (_, content) => {
    expect(await read(content)).toMatchObject({ words: WORDS, clues: Array(3).fill(undefined), told: [] });
  });

  test.each([
    ['a heading', 'heading', `Spelling words\n${PLAIN}`],
    ['a title', 'heading', `Year 4 spellings\n\n${PLAIN}`],
    ['a Spanish title', 'heading', `Palabras de la semana\n${PLAIN}`],
    ['a label and a topic', 'heading', `Lektion 5 – Weltraum\n${PLAIN}`],
    ['a label further down', 'heading', 'comet\nSemana 2\norbit\ncafé'],
    ['a label that ends in a colon', 'heading', `Space:\n${PLAIN}`],
    ['the name of a language', 'heading', `Deutsch\n${PLAIN}`],
    ['the name of a column', 'heading', `Semana\n${PLAIN}`],
    ['a blank to fill in', 'heading', `Name: _____\n${PLAIN}`],
    ['a title that no list of names knows', 'heading', `Outer Space\n\n${PLAIN}`],
    ['an underlined title', 'heading', `Avaruus\n=======\n${PLAIN}`],
    ['a title above numbers', 'heading', 'Outer Space\n1. comet\n2. orbit\n3. café'],
    ['a title above bullets', 'heading', 'Outer Space\n• comet\n• orbit\n• café'],
    ['two blanks to fill in', 'heading', `Name: _____ Date: _____\n${PLAIN}`],
    ['a label above a second group', 'heading', 'comet\norbit\n\nChallenge words\ncafé'],
    ['two numbered columns', 'allColumns', '1. comet\t3. orbit\n2. café\t4. comet'],
    ['a pronunciation', 'readAs', 'comet /ˈkɒmɪt/\norbit\ncafé'],
    ['a column for each group', 'columnHeading', 'Group A,Group B\ncomet,orbit\ncafé,'],
    ['an instruction', 'sentence', `${PLAIN}comet\nLearn these by Friday`],
    ['a column of levels', 'oneColumn', 'easy,comet\neasy,orbit\neasy,café'],
    ['a column of weeks', 'oneColumn', 'Week 1,comet\nWeek 2,orbit\nWeek 3,café'],
    ['a grid', 'allColumns', 'comet,orbit,café\ncafé,comet,orbit'],
    ['only spaces', 'spaces', '1. comet  2. orbit 3. café'],
    ['a note', 'readAs', 'comet (icy)\norbit\ncafé'],
    ['an ending', 'readAs', 'comet, -s\norbit\ncafé'],
    ['Windows-1252', 'listNotUtf8', Buffer.from(PLAIN, 'latin1')],
  ])('with %s, and says so', async (_, code, content) => {
    expect(await read(content)).toMatchObject({ words: WORDS, told: [code] });
  });
});

describe('a table gives words and clues', () => {
  const joined = (mark, cell = (text) => text) =>
    WORDS.map((word, index) => word + mark + cell(CLUES[index])).join('\n');
  const quoted = (text) => `"${text}"`;
  const rows = WORDS.map((word, index) => [word, CLUES[index]]);

  test.each([
    ...['\t', ';', '; ', ' | ', ' - ', '—', ': ', ' = ', ' / ', ' -> ', ' ..... ', '    ', ',', ', '].map(
      (mark) => [JSON.stringify(mark), joined(mark)],
    ),
    ['quoted cells', joined(',', quoted)],
    ['a space before quoted cells', `Word, Clue\n${joined(', ', quoted)}`],
    ['a stray comma under a heading', `Word,Meaning\n${joined(',')}`],
    ['headings between dashes', `Word - Meaning\n${joined(' - ')}`],
    ['German headings', `Wort;Bedeutung\n${joined(';')}`],
    ['a repeated heading', `Mot\tDéfinition\n${joined('\t').replace('\n', '\nMot\tDéfinition\n')}`],

    [
      'clues first, under headings',
      `Details;Values\n#;Hint;Word;Week\n${rows.map(([word, clue]) => `1;${clue};${word};2`).join('\n')}`,
    ],
    [
      'an example too',
      `Word\tExample sentence\tMeaning\n${rows.map(([word, clue]) => `${word}\tI saw a ${word}.\t${clue}`).join('\n')}`,
    ],
    [
      'Markdown bars',
      `| Word | Meaning |\n|---|---|\n${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
    ],
    ['each meaning under its word', joined('\n', (clue) => `${clue}\n`)],
    ["Quizlet's commas and semicolons", joined(',').replaceAll('\n', ';')],
    [
      'a table folded in two',
      `Word\tClue\t\tWord\tClue\n${[...rows[0], '', ...rows[2]].join('\t')}\n${rows[1].join('\t')}`,
    ],
    ["Quizlet's one line", `${joined('\t').replaceAll('\n', ';')};`],
    [
      "Anki's declarations",
      `#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n${rows.map(([word, clue], index) => `k${'xyz'[index]};Deck ${word};<b>${word}</b>[sound:a.mp3];<div>${clue}</div>`).join('\n')}`,
    ],
    [
      'a web page',
      `<table>${[['Word', 'Clue'], ...rows].map((row) => `<tr><td>${row.join('</td>\n<td>')}</td></tr>`).join('')}</table>`,
    ],
    [
      'a workbook',
      workbook({ List: [['Space'], [], ['', 'No.', 'Word', 'Clue'], ...rows.map((row) => ['', 1, ...row])] }),
    ],
  ])('with %s', async (_, content) => {
    expect(await read(content)).toMatchObject({ words: WORDS, clues: CLUES, told: [] });
  });

  test.each([
    [
      'it barks a lot,dog\nit purrs a lot,cat',
      {},
      'dog cat',
      'it barks a lot it purrs a lot',
      ['wordAndClue'],
    ],
    ['der Hund, die Hunde - dog', {}, 'der Hund die Hunde', 'dog dog', ['wordAndClue']],
    ['oak - Hint 1\nelm - Hint 2', {}, 'oak elm', 'Hint 1 Hint 2', ['wordAndClue']],
    [
      'word,a unit of language\nname,what I am called',
      {},
      'word name',
      'a unit of language what I am called',
      [],
    ],
    [
      'My trees\noak - it has acorns\nfir - it has cones',
      {},
      'oak fir',
      'it has acorns it has cones',
      ['heading'],
    ],
    ['#separator:tab\n#guid column:1\n#a3\toak\tit has acorns', {}, 'oak', 'it has acorns', []],
    [
      'Kata,Arti\nkucing,cat\nanjing,dog\nkuda,horse',
      {},
      'kucing anjing kuda',
      'cat dog horse',
      ['columnHeading'],
    ],
    ['Engels;Nederlands\ndog;hond\ncat;kat', { language: 'nl' }, 'hond kat', 'dog cat', ['columnHeading']],
    [
      'Lundi,Mardi,Jeudi\nami,bol,car\ndos,eau,fil\ngaz,,',
      {},
      'ami bol car dos eau fil gaz',
      '      ',
      ['columnHeading'],
    ],
    [
      'Paris,A city\noak,A tree\nfox,A beast\ncod,A fish',
      {},
      'Paris oak fox cod',
      'A city A tree A beast A fish',
      ['wordAndClue'],
    ],
    [
      'Noun,Naming word\nVerb,Doing word\nAdverb,How word',
      {},
      'Noun Verb Adverb',
      'Naming word Doing word How word',
      ['wordAndClue'],
    ],
    [
      'Word,Clue\nTrees,\noak,tall\nfir,green\nFish,\ncod,wet\neel,\nray,flat',
      {},
      'oak fir cod eel ray',
      'tall green wet  flat',
      ['heading', 'heading'],
    ],
    ['Word,Clue\noak,tall\nParis,\nfir,green\ncod,wet', {}, 'oak Paris fir cod', 'tall  green wet', []],
    [
      'Trees,oak,it has acorns\n,fir,it has cones\n,yew,it has berries\nFish,cod,it can swim\n,eel,it is long',
      {},
      'oak fir yew cod eel',
      'it has acorns it has cones it has berries it can swim it is long',
      [],
    ],
    ['Word,Clue\ncoder,👩\u200d💻\nbooks,کتاب\u200cها', {}, 'coder books', '👩\u200d💻 کتاب\u200cها', []],
    ['Word,Clue\nMars,\noak,tall\nfir,green\ncod,wet', {}, 'Mars oak fir cod', ' tall green wet', []],
    [
      'Mars,Red planet\noak,tall\nfir,green\ncod,wet',
      {},
      'Mars oak fir cod',
      'Red planet tall green wet',
      ['wordAndClue'],
    ],
    [
      'Key term,Definition\nQuestion,Ask\nNumber,Count',
      {},
      'Question Number',
      'Ask Count',
      ['columnHeading'],
    ],
    ['Word,Clue\nseven,7\ntwelve,12', {}, 'seven twelve', '7 12', []],
    ['perro,dog\ngato,cat', {}, 'perro gato', 'dog cat', ['wordAndClue']],
    ['perro,dog\ngato,cat', { column: 2 }, 'dog cat', 'perro gato', []],
    ['perro,dog\ngato,cat', { column: 'B' }, 'dog cat', 'perro gato', []],
    ['perro,dog\ngato,cat', { column: 'all' }, 'perro dog gato cat', '   ', []],
    ['perro,dog\ngato,cat', { clues: 1 }, 'dog cat', 'perro gato', []],
    ['Hund - dog\nPferd - horse, pony', { column: 2 }, 'dog horse pony', 'Hund Pferd Pferd', []],
    ['Front,Back\nperro,dog\ngato,cat', {}, 'perro gato', 'dog cat', ['columnHeading']],
    ['Englisch;Deutsch\ndog;Hund\ncat;Katze', { language: 'de' }, 'Hund Katze', 'dog cat', ['columnHeading']],
    ['Fruit\nUno;Dos;Tres\napple;Apfel;pomme', { column: ' dos', clues: 'Tres' }, 'Apfel', 'pomme', []],
    ['Term,Word\nautumn,comet\nspring,orbit', { clues: 'term' }, 'comet orbit', 'autumn spring', []],
  ])('%j with %j', async (content, options, words, clues, told) => {
    const list = await read(content, options);
    expect([list.words.join(' '), list.clues.join(' '), list.told]).toEqual([words, clues, told]);
  });

  test('a row with a clue and no word is named', async () => {
    const { warnings } = await read('Word,Clue\ncomet,"ice\nand dust"\n,a path');
    expect(warnings).toEqual(['list.txt, line 4: "a path" is left out: it is not in the column of words.']);
  });

  test('whatever rows are written read back', async () => {
    const word = fc.stringMatching(/^(word|front|deutsch|[bdlm]o[lmr]a( [bdl]o[mt]a){0,4})$/);
    const clue = fc
      .stringMatching(/^([#<"]?[a-z][a-z,;:"<>&-]{0,9}( [a-z]+)?)?$/)
      .map((text) => text || undefined);
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.record({ word, clue }), { minLength: 1, selector: (row) => row.word }),
        async (rows) => {
          const { words, clues } = await read(writeList(rows));
          expect([words, clues]).toEqual([rows.map((row) => row.word), rows.map((row) => row.clue)]);
        },
      ),
    );
  });
});

test.each([
  'word, work, world',
  'work\nword\nworld',
  'letter, word, sentence',
  'front\nback\nside',
  'Paris\nriver\nbridge\ntower',
  'cat\ndog\n\nred\nblue\n\none\ntwo',
  'English\nMaths\nScience',
  'French\nGerman\nSpanish',
  'noun, verb, tense\nword, sentence, name\nphrase, clause, comma',
])('%j has no heading', async (content) => {
  expect((await read(content)).words).toEqual(content.match(/\w+/g));
});

test('a grid under a title keeps all its columns', async () => {
  const { words } = await read('Spelling words\t\t\nbrave\tclever\tkind\nhonest\tpolite');
  expect(words).toEqual(['brave', 'clever', 'kind', 'honest', 'polite']);
});

describe('a word keeps its spelling', () => {
  test('with spaces, hyphens, apostrophes and capitals', async () => {
    const words = ['food chain', 'x-ray', "don't", "girls'", 'St. Louis', 'E. coli', 'jalapeño'];
    expect(await read(words.join('\n'))).toMatchObject({ words, told: [], language: undefined });
  });

  test('in a list of idioms', async () => {
    const words = [
      'keep your word',
      'easy come, easy go',
      'bite the bullet',
      'once in a blue moon',
      'cut corners',
    ];
    expect(await read(words.join('\n'))).toMatchObject({ words, told: ['linesArePhrases'] });
  });

  test.each(['año', 'Bär', 'кошка', 'ışık'])('%s needs no language', async (word) => {
    expect(await read(`casa\n${word}`)).toMatchObject({
      words: ['casa', word],
      language: 'und',
      told: ['foreignLetters'],
    });
  });

  test('beside another with the same tiles', async () => {
    expect(await read('papa\npapá\no gato', { language: 'es' })).toMatchObject({
      words: ['papa', 'papá', 'o gato'],
      warnings: ['list.txt, line 2: "papá" is played with the same letters as "papa".'],
    });
  });

  test('but for a ligature', async () => {
    expect((await read('vrĳdag\nﬁets', { language: 'nl' })).words).toEqual(['vrijdag', 'fiets']);
  });

  test('or its other forms are named', async () => {
    expect(await read('alto/a\nrubio/rubia\nverde', { language: 'es' })).toMatchObject({
      words: ['alto', 'rubio', 'verde'],
      told: ['readAs', 'readAs'],
    });
  });
});

test('each word that cannot be used is named, with its line and the reason', async () => {
  const good = 'comet, orbit, star, moon, sun, planet, galaxy';
  const { warnings } = await read(
    [good, 'ox', '', 'r2d2', 'ねこです', 'Shitting', 'oh shit', 'a'.repeat(31)].join('\r\n'),
  );
  expect(warnings).toEqual([
    'list.txt, line 2: "ox" is left out: a word needs at least 3 letters.',
    'list.txt, line 4: "r2d2" is left out: it has "2", which is not a letter.',
    expect.stringMatching(/line 5: "ねこです" is left out: tiles cannot show the script of "ね"/),
    'list.txt, line 6: "S*******" is left out: this is a family game.',
    'list.txt, line 7: "oh s***" is left out: this is a family game.',
    expect.stringMatching(/line 8: "a+" is left out: a word has at most 30 letters/),
  ]);
});

describe('a workbook', () => {
  const book = workbook({
    'Read me': [['Made for class 4'], ['by Ann'], ['in May'], ['at school']],
    Space: [
      ['Word', 'Clue'],
      ['comet', 'ice & dust'],
    ],
    '2026 ': [['apple'], ['pear']],
  });

  test('gives the sheet that has words, and names the others', async () => {
    expect(await read(book)).toMatchObject({
      words: ['comet'],
      clues: ['ice & dust'],
      lines: [2],
      warnings: [expect.stringMatching(/"Read me", .*only "Space" is read.*--sheet/)],
    });
  });

  test.each([3, 2026, '2026'])('gives the sheet %j', async (sheet) => {
    expect(await read(book, { sheet })).toMatchObject({ words: ['apple', 'pear'], told: [] });
  });

  test('names its sheets when another is asked for', async () => {
    await expect(read(book, { sheet: 'Food' })).rejects.toThrow(/no sheet "Food". Its sheets are .*"Space"/);
  });
});

const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['nothing', '', {}, 'it has no word that can be used'],
  ['only a heading', 'Word\n', {}, 'it has no word that can be used'],
  ['only the head of a table', 'Word,Definition\n', {}, 'it has no word that can be used'],
  ['mostly unusable words', 'ox\nr2d2\ncomet', {}, /2 of its 3 entries cannot.*\n.*line 1: "ox" is left out/],
  [
    'two columns',
    'English,German\napple,Apfel',
    { column: 3 },
    'no column 3. Its columns are 1 "English", 2 "German"',
  ],
  ['no such clues', 'English,German\napple,Apfel', { clues: 'French' }, 'no column "French"'],
  ['text with no sheets', PLAIN, { sheet: 2 }, 'Leave out --sheet'],
  ['Turkish in its own encoding', latin1('ýþýk\nkapý'), { language: 'tr' }, /line 1 reads as "ýþýk".*UTF-8/],
  ['Russian in its own encoding', latin1('êîøêà'), { language: 'ru' }, 'UTF-8'],
  ['Polish in its own encoding', latin1('szko³a'), { language: 'pl' }, 'UTF-8'],
  ['Russian clues in their own encoding', latin1('cat;êîøêà\ndog;ñîáàêà'), {}, 'UTF-8'],
  ['an unnamed language in an old encoding', latin1('año'), {}, '--language'],
  ['a damaged workbook', 'PK\x03\x04\x14\0', {}, 'may be damaged'],
  ['a document', zipSync({ 'word/document.xml': new Uint8Array(9) }), {}, 'Save it as .xlsx, CSV'],
  ['a workbook that swells', workbook({ A: ' '.repeat(30_000_001) }), {}, 'too large'],
  [
    'a workbook with a far cell',
    workbook({
      A: '<worksheet><sheetData><row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData></worksheet>',
    }),
    {},
    'too large',
  ],
  ['rich text', '{\\rtf1 comet}', {}, 'it is rich text'],
  ['a picture', Buffer.from('ffd8ffe000104a46', 'hex'), {}, 'it is a picture'],
  ['other binary data', 'abc\0\0\x01defghi', {}, 'it is not text'],
  [
    'too many words',
    Array.from(
      { length: 5001 },
      (_, n) => `qx${[...`${n}`].map((digit) => 'bcdfghjlmn'[digit]).join('')}`,
    ).join('\n'),
    {},
    'at most 5,000',
  ],
  ['too many columns', `${'abc,'.repeat(201)}\n`.repeat(2), {}, 'more than 200 columns'],
  ['too many lines', 'comet\n'.repeat(20_001), {}, 'more than 20000 lines'],
  ['too many bytes', 'a'.repeat(1_000_001), {}, 'larger than 1 MB'],
])('a file of %s is refused', async (_, content, options, message) => {
  const error = await read(content, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^list\.txt: /);
  expect(error.message).toMatch(message);
});

test('Windows-1252 is read where its letters are those of the language', async () => {
  expect((await read(latin1('año\ncamión'), { language: 'es' })).words).toEqual(['año', 'camión']);
});

test('any layout of any words gives those words', async () => {
  const layouts = fc.tuple(
    fc.uniqueArray(fc.stringMatching(/^[bdlmn]o[lr]a[lmt]$/), { minLength: 1 }),
    fc.constantFrom('', '• ', '12. ', '☐\t', '- [ ] ', '"'),
    fc.constantFrom('', ' ', '.', ' (adj.)', ' - so, thus', ': a thing'),
    fc.constantFrom('\n', '\r\n\r\n'),
  );
  await fc.assert(
    fc.asyncProperty(layouts, async ([words, before, after, lineEnd]) => {
      const lines = words.map((one) => before + one + after + (before === '"' ? before : ''));
      expect((await read(lines.join(lineEnd))).words).toEqual(words);
    }),
    { numRuns: 200 },
  );
});
