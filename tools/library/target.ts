import { existsSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { didYouMean } from '../../schema/messages/wording.ts';
import { explainSystemError } from '../system/system-error.ts';
import { recoverAround } from './recover.ts';

/** Examines the library or puzzle that a command was given, once an unfinished change around it is undone. */
export async function statTarget(typed: string): Promise<Stats> {
  await recoverAround(typed);
  return stat(typed).catch((cause: unknown) => {
    throw new InputError('badTarget', `${typed}: ${explainSystemError(cause)}${suggestPuzzle(typed)}`, {
      cause,
    });
  });
}

/** For a puzzle that was named without its folder or its ending, a sentence to add to the refusal. */
export function suggestPuzzle(typed: string): string {
  if (existsSync(typed)) return '';
  const inPuzzles = join(dirname(typed), 'puzzles', basename(typed));
  return didYouMean([`${typed}.puz`, inPuzzles, `${inPuzzles}.puz`].find((path) => existsSync(path)));
}
