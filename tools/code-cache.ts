import { existsSync, readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

export const CODE_CACHE_FOLDER = 'code-cache';

/** Where the build leaves a bundle's compiled code, which fits only the Node that compiled it. */
export function codeCachePath(bundle: string): string {
  const runtime = `${process.version}-${process.platform}-${process.arch}`;
  return join(dirname(bundle), CODE_CACHE_FOLDER, runtime, `${basename(bundle)}.bin`);
}

/** A CommonJS file as a script. V8 compiles the source itself if it cannot use `cachedData`. */
export function compileBundle(bundle: string, cachedData?: Buffer): Script {
  // The name is saved with the code. Uncopied, it is a slice of the whole path and would give that away.
  const filename = structuredClone(basename(bundle));
  return new Script(Module.wrap(readFileSync(bundle, 'utf8')), { filename, cachedData });
}

/**
 * Has `require` use the compiled code where there is some, which takes a tenth off a `make`.
 * Node's own `enableCompileCache` does the same, but only from Node 22.
 */
export function loadFromCodeCache(): void {
  const { extensions } = createRequire(import.meta.url);
  extensions['.cjs'] = (module, bundle): void => {
    const cache = codeCachePath(bundle);
    if (existsSync(cache)) {
      const run = compileBundle(bundle, readFileSync(cache)).runInThisContext();
      run.call(module.exports, module.exports, createRequire(bundle), module, bundle, dirname(bundle));
    } else extensions['.js'](module, bundle);
  };
}
