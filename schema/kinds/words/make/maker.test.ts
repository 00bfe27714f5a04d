import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCli, spawnCli } from '../../../../tools/testing/cli.ts';
import { tempFolder } from '../../../../tools/testing/folders.ts';
import { runMaker } from '../../../../tools/testing/makers.ts';
import { InputError } from '../../../errors.ts';
import { writePuz } from '../../../puz/write.ts';
import { bytesSource } from '../../../source.ts';
import { read } from '../../../testing/library.ts';
import { words as kind } from '../kind.ts';

function make(content, options = {}) {
  return runMaker('words', bytesSource(Buffer.from(content), 'list.txt'), options);
}

test('an English list keeps its spelling, and the identity that its tiles always had', async () => {
  const { puzzle } = await make("Food chain\ncafé\ngirls'\nx-ray");
  expect(puzzle.words).toEqual(['food chain', 'café', "girls'", 'x-ray']);
  expect(kind.essence(puzzle).values[3]).toEqual(['foodchain', 'cafe', 'girls', 'xray']);
});

test('a word that is longer than the board is named', async () => {
  const { warnings } = await make('comet\nspacecrafts', { board: '3x3' });
  expect(warnings[0]).toContain('it has 11 letters, and the board has only 9 tiles');
});

test('any text gives a puzzle that reads back, or a clear refusal', async () => {
  const piece = fc.constantFrom(
    ...'comet|food chain|Word|Hint|é|ñ|"|\'|,|;|\n|\t| |#|1.|-|😀'.split('|'),
    'q'.repeat(29),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 14 }), async (pieces) => {
      const made = await make(pieces.join('')).catch((error) => error);
      if (!(made instanceof InputError))
        expect(await read(writePuz(made.puzzle))).toMatchObject({
          diagnostics: [],
          sound: { puzzle: made.puzzle },
        });
    }),
    { numRuns: 300, examples: [[['food chain - meal']]] },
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
