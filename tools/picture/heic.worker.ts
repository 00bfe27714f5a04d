import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import type { HeicRequest } from './heif.ts';

async function decodePrimary({ bytes, page }: HeicRequest): Promise<void> {
  const primary = (await decode.all({ buffer: bytes }))[page];
  if (!primary) throw new Error('The primary picture is missing.');
  const decoded = await primary.decode();
  parentPort?.postMessage(decoded, [decoded.data.buffer as ArrayBuffer]);
}

// A failure goes unhandled on purpose: it reaches the parent as the worker's error event.
void decodePrimary(workerData);
