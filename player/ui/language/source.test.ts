// Reads the source for text that would reach the screen without being translated.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { catalogueOf, readMessageFiles } from '../../../tools/dev/build/messages.ts';
import { literalsIn, walk } from './testing/literals.ts';

const { errors, ...topics } = catalogueOf(readMessageFiles());

const read = (patterns, ignore = []) =>
  globSync(patterns, { ignore: ['**/*.test.*', '**/testing/**', '**/e2e/**', ...ignore] }).map((file) => ({
    file,
    source: readFileSync(file, 'utf8'),
  }));
const player = read('player/**/*.{ts,tsx}');

/** Names, and words that only the code, the log or a programmer reads. */
const NOT_FOR_READING = new Set([
  ...['Puzzle Tools', '{} · Puzzle Tools', 'fifteen.puz', '--crop auto', 'li:last-child input', 'Files'],
  ...[
    'Anonymous',
    'button, a, label, input, select, textarea, summary',
    'in page',
    'word list',
    'replaced games',
  ],
  ...['top left', 'top right', 'bottom left', 'bottom right'],
  ...['Load', 'Print', 'Make a puzzle', 'game link', 'challenge link', 'browser storage'],
  ...['The service worker did not start.', 'The host lacks {}.'],
  ...['This backend has no {}.', 'There is no canvas.'],
  ...['The primary picture is missing.', 'The primary picture cannot be decoded.'],
]);
const ENGLISH_FILES = [
  // Parts of .puz diagnostics.
  /^player\/backend\/disk\/memory-tree\.ts$/,
  // The English names under which leaderboards are stored.
  /^player\/kinds\/[^/]+\/(kind|names)\.ts$/,
  // For whoever has just used the command line.
  /^player\/export\/site-loader\.ts$/,
];
const PARTS_OF_DIAGNOSTICS = /^(the zip |it was changed or moved)/;

function untranslatedIn(files) {
  return files.flatMap(({ file, source }) => literalsIn(source, file).map(({ text }) => ({ file, text })));
}

test('the player has no text of its own', () => {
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

test('what the makers and printers tell a person on the page is in the catalogue', () => {
  const files = read([
    'schema/images/{identify,colour-codes}.ts',
    'schema/make/pictures.ts',
    'schema/api/{doors,uploads}.ts',
    'schema/kinds/*/{make,print}/*.ts',
    'schema/lists/{table,workbook,columns,entries,list,usable}.ts',
    'schema/print/true-size.ts',
  ]);
  const sentences = untranslatedIn(files).filter(({ text }) => /^(?!<).*( \w+){4}/s.test(text));
  // The page's own controls rule these out.
  const onlyOnCommandLine = /^--|needs a picture|give --crop/;
  expect(sentences.filter(({ text }) => !onlyOnCommandLine.test(text))).toEqual([]);
});

test('a room’s referee refuses in the words of the catalogue', () => {
  // The player never sends such moves.
  expect(
    untranslatedIn(read('schema/kinds/*/room.ts'))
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

test('every message is used', () => {
  const source = read('{player,schema,tools}/**/*.{ts,tsx}')
    .map((file) => file.source)
    .join('\n');
  const words = new Set(source.match(/\w+/g));
  const uses = new Set(source.match(/\bt\.\w+\.\w+/g));
  // These topics are handed around whole, so their messages are not read from `t`.
  const isUsed = (topic, key) =>
    /^(errors|previews|page|parcel)$|sheets$/i.test(topic) ? words.has(key) : uses.has(`t.${topic}.${key}`);
  const unused = Object.entries({ errors, ...topics }).flatMap(([topic, messages]) =>
    Object.keys(messages).flatMap((key) => (isUsed(topic, key) ? [] : `${topic}.${key}`)),
  );
  expect(unused).toEqual([]);
});
