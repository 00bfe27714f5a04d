// Reads the source for text that would reach the screen without being translated.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { readLanguageFiles } from '../../../tools/dev/build/messages/catalogue.ts';
import { MESSAGE_USE } from '../../../tools/dev/build/messages/plugin.ts';
import { literalsIn, walk } from './testing/literals.ts';

const english = readLanguageFiles().en;
const phrases = Object.values(english.phrases).flatMap(Object.values);

const read = (patterns, ignore = []) =>
  globSync(patterns, { ignore: ['**/*.test.*', '**/testing/**', '**/e2e/**', ...ignore] }).map((file) => ({
    file,
    source: readFileSync(file, 'utf8'),
  }));
const player = read('player/**/*.{ts,tsx}');

/** Names, and words that only the code, the log or a programmer reads. */
const NOT_FOR_READING = new Set([
  ...['Puzzle Tools', '{} · Puzzle Tools', 'fifteen.puz', '--crop auto', 'li:last-child input', 'Files'],
  ...['needs name', 'in page', 'word list', 'replaced games'],
  ...['top left', 'top right', 'bottom left', 'bottom right'],
  ...['Load', 'Print', 'Make a puzzle', 'game link', 'challenge link', 'browser storage'],
  ...['This backend has no {}.', 'There is no canvas.'],
  ...['The primary picture is missing.', 'The primary picture cannot be decoded.'],
]);
const ENGLISH_FILES = [
  // Parts of .puz diagnostics, and tables of characters.
  /^player\/disk\/(memory-tree|zip-names)\.ts$/,
  // For whoever has just used the command line.
  /^player\/export\/site-loader\.ts$/,
];
const PARTS_OF_DIAGNOSTICS = /^(the zip |it was changed or moved)/;

/** Whether a text, with `{}` for its values, is a phrase or a run of one. */
function isInPhrase(text) {
  const parts = text.split('{}').map((part) => part.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(parts.join('.*'));
  // A word or two could be found in any sentence.
  const isShort = text.split(' ').length < 3 && text !== 'Your choice';
  return phrases.some((phrase) => (isShort ? phrase === text : pattern.test(phrase)));
}

function untranslatedIn(files) {
  return files.flatMap(({ file, source }) =>
    literalsIn(source, file)
      .filter(({ text }) => !isInPhrase(text))
      .map(({ text }) => ({ file, text })),
  );
}

test('the player has no text of its own but the English of phrases', () => {
  const found = untranslatedIn(player.filter(({ file }) => !ENGLISH_FILES.some((name) => name.test(file))));
  expect(found.filter(({ text }) => !NOT_FOR_READING.has(text) && !PARTS_OF_DIAGNOSTICS.test(text))).toEqual(
    [],
  );
});

test.each([
  '<p>ready</p>',
  '<img alt="board" />',
  "announce('Saved')",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  'announce(`${count} pieces left`)',
  "throw new PlayerError('The server is asleep.', 'network')",
])('the search finds the text in %s', (source) => {
  expect(untranslatedIn([{ file: 'sample.tsx', source }])).toHaveLength(1);
});

test('what the makers and printers tell a person on the page is in the phrases', () => {
  const files = read([
    'schema/images/{identify,colour-codes}.ts',
    'schema/make/picture-warnings.ts',
    'schema/api/{doors,uploads}.ts',
    'schema/kinds/*/{make,print}/*.ts',
    'schema/kinds/words/usable.ts',
    'schema/print/true-size.ts',
  ]);
  const sentences = untranslatedIn(files).filter(({ text }) => /^(?!<).*( \w+){4}/s.test(text));
  // The page's own controls rule these out.
  const onlyOnCommandLine = /^--|needs a picture|give --crop/;
  // One phrase takes the name of either format as a value.
  const namesFormat = /^it is a JPEG (2000|XL) picture/;
  expect(sentences.filter(({ text }) => !onlyOnCommandLine.test(text) && !namesFormat.test(text))).toEqual(
    [],
  );
});

test('a room’s referee refuses in the words of the phrases', () => {
  // The player never sends such moves.
  expect(
    untranslatedIn(read('schema/kinds/*/room/referee.ts'))
      .map(({ text }) => text)
      .filter((text) => /^[A-Z]/.test(text)),
  ).toEqual(['There is no such piece.', 'Each piece needs one spot.']);
});

test('no message is read while its module loads, which may be before the messages have', () => {
  const early = player.flatMap(({ file, source }) => {
    const uses = [];
    walk(source, file, (node, above) => {
      const isDeferred = above.some(({ type }) => /Function|PropertyDefinition/.test(type));
      if (node.object?.name === 't' && !isDeferred) uses.push(`${file}: t.${node.property.name}`);
    });
    return uses;
  });
  expect(early).toEqual([]);
});

test('every message of the player is used', () => {
  const used = new Set(player.flatMap(({ source }) => source.match(MESSAGE_USE) ?? []));
  const all = Object.entries(english.player).flatMap(([section, messages]) =>
    Object.keys(messages).map((key) => `t.${section}.${key}`),
  );
  expect(all.filter((use) => !used.has(use))).toEqual([]);
});
