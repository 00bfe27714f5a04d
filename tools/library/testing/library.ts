import { Library } from '../library.ts';
import { puzPath } from '../names.ts';

export function installPuzzle(library, made, options) {
  return new Library(library).transact((transaction) => transaction.install(made, options));
}

export function removePuzzle(library, name) {
  return new Library(library).transact((transaction) => transaction.remove(puzPath(name)));
}
