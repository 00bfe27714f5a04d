import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLEAN, read as readFile } from '../testing/library.ts';
import { changePuz } from './write.ts';

const read = async (text) => (await readFile(text)).sound.puzzle;
async function change(text, keys) {
  const before = await read(text);
  const after = JSON.parse(JSON.stringify({ ...before, ...keys }));
  const changed = changePuz(text, before, after);
  expect(await read(changed)).toEqual(after);
  return changed;
}

const TYPED = `# Week 3
Kind = words
name: space
title: "Space" # for the door
message: | # two lines
  Well done!
  # You did it
columns:   11 # wide
rows: 7
author:
words:
  - comet # easy
  # the hard one
  - orbit
`;

test('only the lines of the keys that differ change', async () => {
  expect(await change(TYPED, {})).toBe(TYPED);
  expect(await change(TYPED, { title: 'Our #1', columns: 9, author: 'Zoë', seed: 4 })).toBe(
    TYPED.replace('"Space"', '"Our #1"')
      .replace('11 #', '9 #')
      .replace('author:', 'author: Zoë')
      .replace('rows: 7', 'rows: 7\nseed: 4'),
  );
});

test('the comments of a key that goes or is rewritten stay', async () => {
  expect(await change(TYPED, { title: undefined, message: 'Bye', words: ['moon'] })).toBe(
    '# Week 3\nKind = words\nname: space\n# for the door\nmessage: "Bye" # two lines\ncolumns:   11 # wide\nrows: 7\nauthor:\nwords: moon\n# easy\n  # the hard one\n',
  );
});

test('a classic file gains its kind below its opening comment, and keeps its line endings', async () => {
  const text = `# Mine\n${CLEAN}`.replaceAll('\n', '\r\n');
  expect(await change(text, { version: 1, title: 'Hi' })).toMatch(
    /^# Mine\r\nkind: slider\r\nversion: 1\r\nname: \w+\r\ntitle: Hi\r\nnumber: 4\r\n/,
  );
});

test('a list of tiles is left alone until a tile changes', async () => {
  const text = CLEAN.replace(/^1: /m, 'tiles:\n1: ').replace(/^\d: /gm, '  - ');
  const { tiles } = await read(text);
  expect(await change(text, { name: 'other' })).toContain('tiles:');
  expect(await change(text, { tiles: tiles.toReversed() })).toContain(`4: ${tiles[0]}`);
});

test('any texts read back as they were set, and no comment is lost', async () => {
  const units = fc.constantFrom(...' #"\'“|>-:,\\\né', 'null', 'a');
  const text = fc.option(fc.string({ unit: units, minLength: 1, maxLength: 6 }), { nil: undefined });
  const texts = fc.record({ title: text, author: text, credit: text, message: text });
  await fc.assert(
    fc.asyncProperty(texts, texts, async (first, second) => {
      const changed = await change(await change(TYPED, first), second);
      for (const comment of ['# Week 3', '# for the door', '# two lines', '# wide', '# easy'])
        expect(changed).toContain(comment);
    }),
  );
});
