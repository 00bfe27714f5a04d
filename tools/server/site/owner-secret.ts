import { readFile } from 'node:fs/promises';
import { InputError } from '../../../schema/errors.ts';
import { writeWhole } from '../../library/staging.ts';
import { makeStateFolder, statePath } from '../../library/state.ts';
import { randomToken } from '../http/visitors.ts';

/** The secret in the owner's link. It is made on the first run and kept, apart from the database. */
export async function ownerSecret(library: string): Promise<string> {
  const file = statePath(library, 'owner.json');
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (text !== undefined) return parse(text, file);

  const secret = randomToken();
  makeStateFolder(library);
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
  throw new InputError(`${file} holds no owner's secret. Delete it, and serve makes a new owner's link.`);
}
