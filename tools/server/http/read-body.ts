import type { IncomingMessage } from 'node:http';
import { coded } from '../../../schema/messages/coded.ts';
import { HttpError } from './http-error.ts';

/** A sender that is silent for this long is cut off, and so gives up whatever place it holds. */
const SILENCE_MS = 60_000;

/** Hands a request's body to `take` piece by piece, and returns its length. `take` may throw to refuse the rest. */
export async function readBody(
  request: IncomingMessage,
  take: (chunk: Buffer, bytesSoFar: number) => void | Promise<void>,
): Promise<number> {
  const { socket } = request;
  const { timeout = 0 } = socket;
  socket.setTimeout(SILENCE_MS);
  let bytes = 0;
  try {
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      await take(chunk, bytes);
    }
    return bytes;
  } catch (error) {
    throw request.errored ? new HttpError(400, coded('uploadCutOff')) : error;
  } finally {
    socket.setTimeout(timeout);
    request.resume();
  }
}
