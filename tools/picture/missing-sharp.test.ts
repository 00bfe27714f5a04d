import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../testing/cli.ts';
import { tempFolder } from '../testing/folders.ts';
import { gradient, save } from './testing/pictures.ts';

/** Hides the packages that `npm install --omit=optional` leaves out. */
const HIDE_BINARIES = `
  const Module = require('node:module');
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (name, ...rest) => resolve.call(Module, name.replace('@img/sharp-', '@img/absent-'), ...rest);
`;

test("without sharp's binary, make names the fix once", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'hide.cjs'), HIDE_BINARIES);
  for (const name of ['a.png', 'b.png']) await save(cwd, name, gradient().png().toBuffer());
  const env = { NODE_OPTIONS: '--require ./hide.cjs' };
  const { code, stderr } = await runCli(['make', 'a.png', 'b.png'], { cwd, env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: [^\n]*sharp has no working binary[^\n]*--include=optional[^\n]*\n$/);
});
