import { readFile } from 'node:fs/promises';
import { InputError } from '../../../schema/errors.ts';
import { Library } from '../../library/library.ts';
import { OWNER_FILE, statePath } from '../../library/state.ts';
import { randomToken } from '../../system/random-token.ts';
import { writeWhole } from '../../system/write.ts';

/** The secret in the owner's link. It is made on the first run and kept, apart from the database. */
export async function ownerSecret(library: string): Promise<string> {
  const file = statePath(library, OWNER_FILE);
  // Under the lock, so that servers which start together agree on one.
  return (await read(file)) ?? new Library(library).transact(async () => (await read(file)) ?? create(file));
}

async function read(file: string): Promise<string | undefined> {
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  return text === undefined ? undefined : parse(text, file);
}

async function create(file: string): Promise<string> {
  const secret = randomToken();
  await writeWhole(file, `${JSON.stringify({ version: 1, secret })}\n`, 0o600);
  return secret;
}

function parse(text: string, file: string): string {
  try {
    const { version, secret } = JSON.parse(text);
    if (version === 1 && /^[0-9a-f]{32}$/.test(secret)) return secret;
  } catch {
    // Refused below, with any other file that holds no secret.
  }
  throw new InputError(
    'damagedRecord',
    `${file} holds no owner's secret. Delete it, and serve makes a new owner's link.`,
  );
}
