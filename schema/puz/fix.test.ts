import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryTree } from '../../player/backend/disk/memory-tree.ts';
import { CLEAN, IMAGES, JIGSAW, read, under } from '../testing/library.ts';
import { FIXABLE, fixPuz } from './fix.ts';

async function fix(content, more = {}) {
  const files = Object.entries(
    under('/library', { ...IMAGES, ...more, 'puzzles/test.puz': Buffer.from(content) }),
  );
  const tree = memoryTree(
    new Map(files.map(([path, bytes]) => [path, { size: bytes.length, read: async () => bytes }])),
  );
  const found = await fixPuz('/library/puzzles/test.puz', tree);
  return found && { text: found.after && Buffer.from(found.after).toString(), comments: found.commentLines };
}

const HEAD = CLEAN.split('\n').slice(0, 4).join('\n');
const TILES = ['4', '3', '2', 'blank'].map((name) => `images\\corners\\${name}.GIF`);

test.each([
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), CLEAN],
  [
    'Windows-1252',
    Buffer.from(`${JIGSAW}title: \x93Caf\xe9\x94 # 1\n`, 'latin1'),
    `${JIGSAW}title: “Café” # 1\n`,
  ],
  ['CRLF', CLEAN.replace('size', 'SIZE').replaceAll('\n', '\r\n'), CLEAN.replaceAll('\n', '\r\n')],
  ['YAML', `---\n${HEAD}\ntiles:\n${TILES.map((tile) => `  - ${tile}\n`).join('')}...\n`, CLEAN],
  [
    'a list on a line',
    `kind: slider\n${HEAD}\ntiles: [${TILES}] # c\n`,
    `kind: slider\n${HEAD}\ntiles: [${CLEAN.match(/(?<=\d: ).*/g)}] # c\n`,
  ],
  [
    'escapes',
    JIGSAW.replace('Images/corners/4.gif', '"Images\\\\corners\\\\4.gif" # c'),
    JIGSAW.replace('4.gif', '4.gif # c'),
  ],
  ['a climbing path', CLEAN.replace('1: Images', '1: ..\\IMAGES'), CLEAN.replace('1: ', '1: ../')],
  [
    'a name that may hold a comment',
    CLEAN.replace('name: corners', 'Name = a # b'),
    CLEAN.replace('corners', 'a # b'),
  ],
])('mends %s', async (_, typed, wanted) => {
  expect((await fix(typed)).text).toBe(wanted);
});

test('a path beside the file stays beside it', async () => {
  const typed = JIGSAW.replace('Images/corners/4.gif', 'OWN.gif');
  const { text } = await fix(typed, { 'puzzles/own.gif': IMAGES['Images/corners/4.gif'] });
  expect(text).toBe(typed.replace('OWN', 'own'));
});

test('comments stay with their lines, and are named', async () => {
  const rest = CLEAN.split('\n').slice(3).join('\n');
  expect(await fix(`Week 3\n\nSIZE=98px # wide\n# ours\nname: corners\nnumber: 4\n${rest}// end`)).toEqual({
    text: `Week 3\n# ours\nname: corners\nnumber: 4\nsize: 98 # wide\n${rest}// end\n`,
    comments: [1, 2, 5, 11],
  });
});

test('a file with errors has no fix', async () => {
  expect(await fix(CLEAN.replace('number: 4', 'Number: 5'))).toBeUndefined();
});

const one = fc.constantFrom;
const habits = fc.record({
  above: one('', '', '\n', '---\n', '# note@\n', '; note@\n', '[note@]\n'),
  key: one(
    (key) => key,
    (key) => key.toUpperCase(),
    (key) => `"${key}"`,
    (key) => `- ${key}`,
  ),
  separator: one(': ', ':', ' = ', '\t', ':\n    ', ':\n    # note@\n    '),
  path: one(
    (path) => path,
    (path) => path.toUpperCase(),
    (path) => path.replaceAll('/', '\\'),
    (path) => `./${path}`,
  ),
  quote: one(
    (text) => text,
    (text) => `'${text}'`,
    (text) => `“${text}”`,
    JSON.stringify,
  ),
  after: one('', '', '  ', ' # note@'),
  order: fc.nat(9),
});

const typings = fc.record({
  clean: one(CLEAN.replace('corners', 'Café'), JIGSAW.replace('corners', 'Café')),
  lines: fc.array(habits, { minLength: 8, maxLength: 8 }),
  hasNotes: fc.boolean(),
  lineEnd: one('\n', '\r\n', '\r'),
  encoding: one(['utf8', ''], ['utf8', '\ufeff'], ['utf16le', '\ufeff'], ['latin1', '']),
});

function typeOut({ clean, lines, hasNotes, lineEnd, encoding: [encoding, mark] }) {
  const typed = clean
    .trim()
    .split('\n')
    .map((line, index) => {
      const [key, value] = line.split(': ');
      const habit = lines[index];
      const written = habit.quote(value.includes('/') ? habit.path(value) : value);
      const text = `${habit.above}${habit.key(key)}${habit.separator}${written}${habit.after}\n`;
      return {
        order: habit.order,
        text: hasNotes ? text.replaceAll('@', index) : text.replace(/^ *([#;] |\[)note@\]?\n| # note@/gm, ''),
      };
    });
  const text = typed
    .sort((a, b) => a.order - b.order)
    .map((line) => line.text)
    .join('')
    .replaceAll('\n', lineEnd);
  const bytes = Buffer.from(mark + (encoding === 'latin1' ? text.replace(/[“”]/g, "'") : text), encoding);
  return { text, bytes };
}

test('however a file is typed, a fix keeps its meaning and its notes, and is final', () =>
  fc.assert(
    fc.asyncProperty(typings, async (typing) => {
      const { text, bytes } = typeOut(typing);
      const before = await read(bytes);
      fc.pre(before.sound !== undefined);
      const fixed = await fix(bytes);
      const after = await read(fixed.text ?? bytes);
      expect(after.sound.puzzle).toEqual(before.sound.puzzle);
      const notes = (whole) => whole.match(/note\d/g)?.sort();
      expect(notes(fixed.text ?? text)).toEqual(notes(text));
      const left = after.diagnostics.map(({ code }) => code).filter((code) => FIXABLE.includes(code));
      expect([...new Set(left)]).toEqual(fixed.comments.length > 0 ? ['classic-layout'] : []);
      expect(await fix(fixed.text ?? bytes)).toEqual({ comments: fixed.comments });
    }),
    { numRuns: 200 },
  ));
