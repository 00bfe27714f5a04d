import { InputError } from '../../schema/errors.ts';
import type { Source } from '../../schema/make/pictures.ts';

const LABEL = 'standard input';
const MAX_BYTES = 1e9;

/** Reads no further than it is asked to, so that an endless pipe is refused like any file that is too large. */
export function stdinSource(): Source {
  const input: AsyncIterator<Buffer> = process.stdin[Symbol.asyncIterator]();
  const chunks: Buffer[] = [];
  let length = 0;

  async function read(limit = Infinity): Promise<Uint8Array> {
    while (length < limit) {
      const { done, value } = await input.next();
      if (done) break;
      chunks.push(value);
      length += value.length;
      if (length > MAX_BYTES)
        throw new InputError('sourceTooLarge', `${LABEL}: it is larger than 1 GB. Save a smaller copy.`);
    }
    return Buffer.concat(chunks, Math.min(length, limit));
  }
  return { label: LABEL, read };
}
