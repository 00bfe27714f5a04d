import { describe, expect, test } from 'vitest';
import { CLEAN, CORNERS, IMAGES, read, WORDS } from '../testing/library.ts';

const lines = CLEAN.trimEnd().split('\n');
const eachValue = (wrap) => CLEAN.replace(/: (.*)/g, (_, value) => `: ${wrap(value)}`);
const utf32 = (text) => new Uint8Array(Uint32Array.from(text, (letter) => letter.codePointAt(0)).buffer);
const LAYOUT = ['classic-layout'];

describe('a classic file reads like the clean one, with a warning where the original game would trip', () => {
  test.each([
    ['as written', CLEAN, []],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n'), []],
    ['CR', CLEAN.replaceAll('\n', '\r'), []],
    ['CR CR LF', CLEAN.replaceAll('\n', '\r\r\n'), []],
    ['no final line end', CLEAN.trimEnd(), []],
    ['trailing spaces and lines', `${CLEAN.replaceAll('\n', '  \n')}\n\n`, []],
    ['a DOS end mark and padding', `${CLEAN}\x1a\0\0`, []],
    ['./ and doubled slashes', CLEAN.replaceAll('Images/', './Images//'), []],
    ['paths from the file', CLEAN.replaceAll('Images/', '../Images/'), []],
    ['a UTF-8 mark', `\ufeff${CLEAN}`, ['encoding']],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), ['encoding']],
    ['UTF-16 big-endian', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(), ['encoding']],
    ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), ['encoding']],
    ['UTF-16 big-endian with no mark', Buffer.from(CLEAN, 'utf16le').swap16(), ['encoding']],
    ['UTF-32', utf32(`\ufeff${CLEAN}`), ['encoding']],
    ['capital keys', CLEAN.replace(/^\w+/gm, (key) => key.toUpperCase()), LAYOUT],
    ['any order', lines.toReversed().join('\n'), LAYOUT],
    ['no space', CLEAN.replaceAll(': ', ':'), LAYOUT],
    ['loose spaces', CLEAN.replaceAll(': ', ' :\t '), LAYOUT],
    ['no-break and zero-width spaces', CLEAN.replaceAll(': ', ':\xa0\u200b'), LAYOUT],
    ['ragged indents', lines.map((line, index) => ' '.repeat(index) + line).join('\n'), LAYOUT],
    ['equals signs', CLEAN.replaceAll(':', ' ='), LAYOUT],
    ['tabs', CLEAN.replaceAll(': ', '\t'), LAYOUT],
    ['full-width colons and digits', CLEAN.replaceAll(': ', '：').replace('98', '９８'), LAYOUT],
    ['bullets', CLEAN.replace(/^(?=.)/gm, '- '), LAYOUT],
    ['padded tile numbers', CLEAN.replace(/^(?=\d)/gm, '0'), LAYOUT],
    ['double quotes', eachValue((value) => `"${value}"`), LAYOUT],
    ['single quotes', eachValue((value) => `'${value}'`), LAYOUT],
    ['curly quotes', eachValue((value) => `“${value}”`), LAYOUT],
    ['quoted keys', CLEAN.replace(/^\w+/gm, "'$&'"), LAYOUT],
    ['a unit', CLEAN.replace('98', '98 px'), LAYOUT],
    ['a decimal point', CLEAN.replace('98', '98.0'), LAYOUT],
    ['trailing commas', CLEAN.replaceAll('.gif', '.gif,'), LAYOUT],
    ['comments after values', CLEAN.replaceAll('.gif', '.gif  # a note'), LAYOUT],
    ['comment lines', `# a gift\n; for Ann\n// by Bo\n${CLEAN}`, LAYOUT],
    ['blank lines', CLEAN.replaceAll('\n', '\n\n'), LAYOUT],
    ['YAML document marks', `%YAML 1.2\n---\n${CLEAN}...\n`, LAYOUT],
    ['a Markdown fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`, LAYOUT],
    ['an INI section', `[puzzle]\n${CLEAN}`, LAYOUT],
    ['a title', `My first puzzle\n===============\n${CLEAN}`, ['line-ignored', 'classic-layout']],
    ['a title with a colon', `Week 3: corners\n${CLEAN}`, ['line-ignored', 'classic-layout']],
    ['a value on the next line', CLEAN.replace('thumbnail: ', 'thumbnail:\n  '), LAYOUT],
    ['tiles as a YAML list', CLEAN.replace('1:', 'tiles:\n1:').replace(/^\d:/gm, '-'), LAYOUT],
    ['tiles as a YAML map', CLEAN.replace('1:', 'tiles:\n1:').replace(/^\d:/gm, '  $&'), LAYOUT],
    ['backslashes', CLEAN.replaceAll('/', '\\'), ['path-spelling']],
    [
      'quoted backslashes',
      eachValue((value) => `"${value.replaceAll('/', '\\')}"`),
      ['classic-layout', 'path-spelling'],
    ],
    [
      'escaped backslashes',
      eachValue((value) => JSON.stringify(value.replaceAll('/', '\\'))),
      ['classic-layout', 'path-spelling'],
    ],
    ['paths in another case', CLEAN.replace(/Images.*/g, (path) => path.toUpperCase()), ['path-spelling']],
  ])('%s', async (_, content, warnings) => {
    const { sound, diagnostics } = await read(content);
    expect([...new Set(diagnostics.map(({ code }) => code))]).toEqual(warnings);
    expect(sound.puzzle).toEqual(CORNERS);
  });
});

test('Windows-1252 keeps its curly quotes, and is warned of in any kind', async () => {
  const { sound, diagnostics } = await read(
    Buffer.from(`${WORDS}title: Zo\xeb\x92s \x805 caf\xe9`, 'latin1'),
  );
  expect(sound.puzzle.title).toBe('Zoë’s €5 café');
  expect(diagnostics).toMatchObject([{ code: 'encoding', severity: 'warning' }]);
});

test('an extended file may be laid out freely', async () => {
  const { sound, diagnostics } = await read(`\ufeff# mine\n${CLEAN.replaceAll(':', ' =')}KIND: Slider`);
  expect(diagnostics).toEqual([]);
  expect(sound.puzzle).toEqual({ ...CORNERS, version: 1 });
});

test('a backslash before n, t or b in a quoted path is not an escape', async () => {
  const more = { 'Images/new/tile.gif': IMAGES[CORNERS.thumbnail] };
  const { sound } = await read(CLEAN.replace(CORNERS.thumbnail, '"Images\\new\\tile.gif"'), more);
  expect(sound.puzzle.thumbnail).toBe('Images/new/tile.gif');
});

test.each([
  ['Our #1 dad', 'Our #1 dad'],
  ['#1 dad', '#1 dad'],
  ['Meet at 10:30, a=b;', 'Meet at 10:30, a=b;'],
  ['"Hi" from "us"', '"Hi" from "us"'],
  ["'Tis the season", "'Tis the season"],
  ["'It''s yours'", "It's yours"],
  ['"Two\\nlines \\xE9\\u00e9\\U0001F600"  # a note', 'Two\nlines éé😀'],
  ['|\n  One: 1\n    two\n\n  # three\n# a comment', 'One: 1\n  two\n\n# three'],
  ['>-\n  One\n  two\n\n  three', 'One two\nthree'],
  ['One\n  two, see\n  https://example.org', 'One two, see https://example.org'],
  ["'Our\n  #1 dad, with\n  love: Ann'", 'Our #1 dad, with love: Ann'],
  ['"caf\\xE9 au\\\n  \\ lait"', 'café au lait'],
  ["'It''s your\n  name: Ann'", "It's your name: Ann"],
  ['', undefined],
  ['~', undefined],
  ['null', undefined],
  ['"null"', 'null'],
])('message: %j', async (typed, message) => {
  const { sound, diagnostics } = await read(`message: ${typed}\n${WORDS}`);
  expect(diagnostics).toEqual([]);
  expect(sound.puzzle.message).toBe(message);
});

test('what looks like a comment in free text is kept, with a warning', async () => {
  const { sound, diagnostics } = await read(`${WORDS}title: Space  # for class 3`);
  expect(sound.puzzle.title).toBe('Space  # for class 3');
  expect(diagnostics).toMatchObject([{ code: 'comment-in-text', line: 5 }]);
});

test.each([
  'comet, orbit, cafe',
  'Comet,ORBIT , Cafe,  # three',
  'comet; orbit; cafe',
  'comet orbit cafe',
  '"comet, orbit, cafe"',
  '[comet, "orbit", \'cafe\']',
  '[\n  comet,\n  orbit,\n  cafe\n]',
  '\n- comet\n- orbit # round\n# more\n- cafe',
  '\n  - comet\n  - "orbit"\n  - cafe',
  'comet,\n  orbit, cafe',
  '>\n  comet, orbit,\n  cafe',
])('words: %j', async (typed) => {
  const { sound, diagnostics } = await read(`words: ${typed}\n${WORDS}`);
  expect(diagnostics).toEqual([]);
  expect(sound.puzzle.words).toEqual(['comet', 'orbit', 'cafe']);
});
