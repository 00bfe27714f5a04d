import { readFileSync, statSync } from 'node:fs';
import { makeStateFolder, statePath } from '../library/state.ts';
import { fileSource } from '../system/file-source.ts';
import { stampOf } from '../system/files.ts';
import { sha256, sha256OfFile } from '../system/sha256.ts';
import { writeWhole } from '../system/write.ts';

/** Git takes a file for text, and may change its line ends, if this many bytes hold no zero. */
const SNIFFED_BYTES = 8000;
/** Some disks keep times no finer than this, so a file this new could change again and keep its stamp. */
const SETTLED_MS = 2000;

/** The same for a text file whichever line ends git gave it. */
export function digestOf(content: Uint8Array | string): string {
  const bytes =
    typeof content === 'string'
      ? Buffer.from(content)
      : Buffer.from(content.buffer, content.byteOffset, content.length);
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return sha256(bytes);
  return sha256(Buffer.from(bytes.toString('latin1').replace(/\r+\n/g, '\n'), 'latin1'));
}

async function digestOfFile(file: string, label: string): Promise<string> {
  const source = fileSource(file, label);
  const isBinary = (await source.read(SNIFFED_BYTES)).includes(0);
  return (isBinary && sha256OfFile(file)) || digestOf(await source.read());
}

type Known = Record<string, { stamp: string; digest: string }>;

/** The digests of a library's sources, remembered so that a build with nothing to do reads no photo. */
export class SourceDigests {
  private readonly library: string;
  private readonly known: Known;
  private readonly used: Known = {};
  private hasNews = false;

  constructor(library: string) {
    this.library = library;
    this.known = readKnown(cachePath(library));
  }

  /** Rejects with an InputError that names the file by `label`. */
  async of(file: string, label: string): Promise<string> {
    const stamp = stampOf(file);
    const known = this.used[file] ?? this.known[file];
    const isKnown = known?.stamp === stamp;
    const isSettled = stamp !== '' && Date.now() - statSync(file).ctimeMs > SETTLED_MS;
    const digest = isKnown ? known.digest : await digestOfFile(file, label);
    if (isKnown || isSettled) this.used[file] = { stamp, digest };
    this.hasNews ||= !isKnown && isSettled;
    return digest;
  }

  async save(): Promise<void> {
    if (!this.hasNews) return;
    makeStateFolder(this.library);
    await writeWhole(cachePath(this.library), JSON.stringify({ version: 1, sources: this.used }));
  }
}

function cachePath(library: string): string {
  return statePath(library, 'source-digests.json');
}

/** Without it a build is only slower. */
function readKnown(file: string): Known {
  try {
    const { version, sources } = JSON.parse(readFileSync(file, 'utf8'));
    return version === 1 ? { ...sources } : {};
  } catch {
    return {};
  }
}
