import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import type { Size } from '../../schema/images/sniff.ts';
import type { DecodedHeic, HeicRequest } from './heic.ts';

/** heic-decode's published types leave out the size. */
type Listed = Size & { decode(): Promise<DecodedHeic> };

async function decodePrimary({ bytes, width, height }: HeicRequest): Promise<void> {
  // A file may hold several pictures. Only the size of its primary one has passed the pixel limit.
  const pictures = (await decode.all({ buffer: bytes })) as Listed[];
  const primary = pictures.find((picture) => picture.width * picture.height === width * height);
  if (!primary) throw new Error('The primary picture is missing.');
  const decoded = await primary.decode();
  parentPort?.postMessage(decoded, [decoded.data.buffer as ArrayBuffer]);
}

// A failure goes unhandled on purpose: it reaches the parent as the worker's error event.
void decodePrimary(workerData);
