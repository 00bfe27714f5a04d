import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { make } from '../../../../tools/commands/make/make.ts';
import { print } from '../../../../tools/commands/print/print.ts';
import { readPdf } from '../../../../tools/commands/print/testing/read-pdf.ts';
import { tempFolder } from '../../../../tools/testing/folders.ts';
import { clueOf, gridOf } from '../grid.ts';

const GARDEN = readFileSync('Resources/words/garden-crossword.txt', 'utf8');

async function printed(list, { language, ...options } = {}) {
  const folder = tempFolder();
  const { path, puzzle } = await make({
    source: Buffer.from(list),
    name: 'a',
    kind: 'crossword',
    language,
    out: folder,
  });
  const out = join(folder, 'a.pdf');
  await print([path], { out, paper: 'a4', ...options });
  return { grid: gridOf(puzzle), pages: await readPdf(out) };
}

const lettersOn = ({ texts }) => texts.filter((text) => /^\p{Lu}$/u.test(text)).join('');

test('twenty words fit one page, with numbered squares and every clue; only the key has the letters', async () => {
  const { grid, pages } = await printed(GARDEN);
  const [sheet, , key, ...others] = pages;
  expect(others).toEqual([]);
  expect(sheet.texts.join(' ')).toContain(grid.squares.flatMap(({ number }) => number ?? []).join(' '));
  for (const word of grid.words) expect(sheet.texts.join(' ')).toContain(`${word.number} ${clueOf(word)}`);
  expect(lettersOn(sheet)).toBe('');
  expect(sheet.texts.join(' ')).not.toMatch(/lavender/i);
  expect(lettersOn(key)).toBe(grid.squares.map(({ text }) => text.toUpperCase()).join(''));
});

test('a word bank has the true spellings in order, on a sheet in the language of the puzzle', async () => {
  const { pages } = await printed('oso - Come miel\nñandú - No vuela\nárbol - Da sombra\n', {
    language: 'es',
    bank: true,
  });
  expect(pages[0].texts.join(' ')).toContain('Banco de palabras árbol, ñandú, oso');
  expect(lettersOn(pages[2])).toContain('Ñ');
});

test('long clues run on to further pages, and none loses a letter', async () => {
  const long = GARDEN.replaceAll('\n', ` ${'and then some more '.repeat(12)}${'m'.repeat(60)}\n`);
  const { grid, pages } = await printed(long);
  expect(pages.length).toBeGreaterThan(2);
  expect(pages[1].texts).toContain('The clues');
  const text = pages
    .flatMap(({ texts }) => texts)
    .join('')
    .replaceAll(' ', '');
  for (const word of grid.words) expect(text).toContain(clueOf(word).replaceAll(' ', ''));
});

test('an answer or a clue with a letter that the font lacks is refused by name', async () => {
  await expect(printed('արև - sun\nարջ - bear\n', { language: 'hy' })).rejects.toThrow(/font.*"Ա"|"Ա".*font/);
  await expect(printed('cat - 猫\nant - 蟻\n')).rejects.toThrow(/font/);
  await expect(printed('Word,Clue\ncat,🐱\nant,🐜\n')).rejects.toThrow(/font/);
});
