import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** In hexadecimal. */
export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Undefined if it cannot be read. One small buffer is reused, since fresh ones cost as much again as the hash. */
export function sha256OfFile(path: string): string | undefined {
  let file: number | undefined;
  try {
    // Reading a pipe would use it up, or wait for ever.
    if (!statSync(path).isFile()) return undefined;
    file = openSync(path, 'r');
    const [hash, buffer] = [createHash('sha256'), Buffer.allocUnsafe(2 ** 17)];
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer))
      hash.update(buffer.subarray(0, length));
    return hash.digest('hex');
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
