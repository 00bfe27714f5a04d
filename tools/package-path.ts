import { fileURLToPath } from 'node:url';

/** A path inside this package. Works from `tools/` and from the flat `dist/` alike: both are one level down. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}
