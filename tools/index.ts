// The public API, which docs/api.md describes. Whatever is exported here stays in every later release.
export { InputError, UsageError } from '../schema/errors.ts';
export type { Puzzle } from '../schema/puz/puzzle.ts';
export { cut } from './cut/cut.ts';
export { exportPuzzles } from './export/export.ts';
export { make, makeAll } from './make/make.ts';
export type { MakeAllOptions, MakeOptions } from './make/options.ts';
export { solve } from './solve/solve.ts';
export { validate } from './validate/validate.ts';
