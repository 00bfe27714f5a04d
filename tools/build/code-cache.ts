import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { codeCachePath, compileBundle } from '../code-cache.ts';

/** Saves a bundle's compiled code, unless it calls `import()`, which a restored script cannot. */
export function writeCodeCache(bundle: string): void {
  if (/\bimport\(/.test(readFileSync(bundle, 'utf8'))) return;
  // V8 compiles a function at its first call, and saves only those that it has compiled.
  setFlagsFromString('--no-lazy');
  const script = compileBundle(bundle);
  setFlagsFromString('--lazy');
  const cache = codeCachePath(bundle);
  mkdirSync(dirname(cache), { recursive: true });
  writeFileSync(cache, script.createCachedData());
}
