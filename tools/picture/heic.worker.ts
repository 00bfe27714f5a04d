import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import type { DecodedHeic } from './heic.ts';

// A failure goes unhandled on purpose: it reaches the parent as the worker's error event.
void decode({ buffer: workerData }).then((picture: DecodedHeic) => {
  parentPort?.postMessage(picture, [picture.data.buffer as ArrayBuffer]);
});
