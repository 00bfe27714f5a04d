// The public API, which docs/api.md describes. Whatever is exported here stays in every later release.
export { InputError, UsageError } from '../schema/errors.ts';
export type { Puzzle } from '../schema/puz/puzzle.ts';
export { copyDatabase } from './copy-database/copy-database.ts';
export { cut } from './cut/cut.ts';
export { edit } from './edit/edit.ts';
export type { EditOptions } from './edit/options.ts';
export { exportPuzzles } from './export/export.ts';
export { init } from './init/init.ts';
export { list } from './list/list.ts';
export { make, makeAll } from './make/make.ts';
export type { MakeAllOptions, MakeOptions } from './make/options.ts';
export { build } from './manifest/build.ts';
export { print } from './print/print.ts';
export { remove, restore } from './remove/remove.ts';
export { scores } from './scores/scores.ts';
export { solve } from './solve/solve.ts';
export { validate } from './validate/validate.ts';
