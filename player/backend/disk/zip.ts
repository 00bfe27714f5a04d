import { BlobReader, type Entry, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { coded } from '../../../schema/messages/coded.ts';
import { MAX_FILES, MAX_ZIP_BYTES } from '../../../schema/pack/limits.ts';
import { PlayerError } from '../../errors.ts';
import { type Files, treePath } from './memory-tree.ts';

const STORED_OR_DEFLATED = [0, 8];
/** Tolerant, because an odd name is no reason to refuse the rest: `treePath` drops one that climbs. */
const OPTIONS = { strictness: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;

/** Lists a zip and holds it to the limits. A file in it is unpacked only when it is read. */
export async function openZip(zip: File): Promise<Files> {
  const entries = await listEntries(zip);
  const unpackedSize = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (Math.max(zip.size, unpackedSize) > MAX_ZIP_BYTES) {
    throw new PlayerError(coded('zipTooLarge', { file: zip.name, limit: MAX_ZIP_BYTES / 2 ** 30 }), zip.name);
  }
  const files: Files = new Map();
  for (const entry of entries.filter((one) => !one.directory)) {
    const { filename: name, filenameUTF8, uncompressedSize: size } = entry;
    const path = name.endsWith('\\') ? undefined : treePath(name);
    const isNameDoubtful = !filenameUTF8 && /[^ -~]/.test(name);
    if (path) files.set(path, { size, isNameDoubtful, read: () => unpack(entry) });
  }
  return files;
}

async function listEntries(zip: File): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), OPTIONS).getEntriesGenerator()) {
      if (entries.push(entry) > MAX_FILES) break;
    }
  } catch {
    throw new PlayerError(coded('zipDamaged', { file: zip.name }), zip.name);
  }
  if (entries.length > MAX_FILES)
    throw new PlayerError(coded('tooManyInZip', { file: zip.name, limit: MAX_FILES }), zip.name);
  return entries;
}

async function unpack(entry: FileEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw new Error('the zip has a password, so unpack it and choose the folder');
  if (!STORED_OR_DEFLATED.includes(entry.compressionMethod)) {
    throw new Error('the zip uses a rare compression, so unpack it and choose the folder');
  }
  const bytes = await entry.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Error('the zip is damaged, so get it again');
  return new Uint8Array(bytes);
}
