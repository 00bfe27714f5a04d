import { accessSync, constants } from 'node:fs';
import { InputError } from '../../schema/errors.ts';
import { nearestExisting } from './files.ts';

const NO_PERMISSION = 'permission denied. Change its permissions, or use another place.';
const DISK_FULL = 'the disk is full. Free some space and try again.';

const EXPLANATIONS: Record<string, string> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: 'the file would be larger than this system allows. Use another disk.',
  EROFS: 'the disk is read-only. Use another place.',
  ENOENT: 'there is no such file or folder. Check the spelling and the folder that you are in.',
  ENOTDIR: 'a part of this path is a file, where a folder is needed.',
  EEXIST: 'a file of this name is in the way. Move it, or use another place.',
  EISDIR: 'it is a folder, where a file is needed.',
  ENAMETOOLONG: 'the path is too long. Use a shorter name.',
  ELOOP: 'its links lead in a circle.',
  EBUSY: 'another program is using it. Close that program and try again.',
  EXDEV: 'the folders of a library must all be on one disk.',
};

/** The cause and the fix of an error from the operating system; undefined for any other error. */
export function explainSystemError(error: unknown): string | undefined {
  if (!(error instanceof Error) || !('syscall' in error)) return undefined;
  const { code = '', syscall, path = '' } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && syscall === 'mkdir') return explainFailedMkdir(path);
  // Node turns a name's undecodable bytes into U+FFFD, and then cannot find the file.
  if (code === 'ENOENT' && path.includes('\ufffd')) return 'its name is not valid Unicode. Rename it.';
  return EXPLANATIONS[code] ?? error.message;
}

/** A recursive `mkdir` reports a read-only disk as a missing folder, so this asks the system again. */
function explainFailedMkdir(path: string): string | undefined {
  try {
    accessSync(nearestExisting(path), constants.W_OK);
    return 'a folder cannot be made there. Use another place.';
  } catch (error) {
    return explainSystemError(error);
  }
}

export function isDiskFull(error: unknown): boolean {
  return explainSystemError(error) === DISK_FULL;
}

/** Explains a system error as being about `subject`, since the system may name a scratch path. Others pass unchanged. */
export function asInputError(subject: string, error: unknown): unknown {
  const explanation = explainSystemError(error);
  return explanation ? new InputError('systemError', `${subject}: ${explanation}`, { cause: error }) : error;
}
