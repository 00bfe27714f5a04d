// The public API, which docs/reference/api.md describes. Whatever is exported here stays in every later release.
export { type FileDiagnostic, InputError, UsageError } from '../schema/errors.ts';
export type { Kind, Puzzle, PuzzleOf } from '../schema/puz/puzzle.ts';
export { copyDatabase } from './commands/copy-database/copy-database.ts';
export { cut } from './commands/cut/cut.ts';
export type { EditOptions } from './commands/edit/edit.ts';
export { edit } from './commands/edit/edit.ts';
export { exportPuzzles } from './commands/export/export.ts';
export { init } from './commands/init/init.ts';
export { list } from './commands/list/list.ts';
export { make, makeAll } from './commands/make/make.ts';
export type { MakeAllOptions, MakeOptions } from './commands/make/options.ts';
export { print } from './commands/print/print.ts';
export { remove, restore } from './commands/remove/remove.ts';
export { scores } from './commands/scores/scores.ts';
export { solve } from './commands/solve/solve.ts';
export { validate } from './commands/validate/validate.ts';
export type { MadePuzzle } from './library/made.ts';
export { build } from './manifest/build.ts';
