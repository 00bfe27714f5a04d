import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function emptyLibrary() {
  const library = mkdtempSync(join(tmpdir(), 'puzzle-tools-'));
  onTestFinished(() => rmSync(library, { recursive: true, force: true }));
  return library;
}
