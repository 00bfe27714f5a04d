// The rule for every file that a user names as an output: it replaces only what we wrote, unless they force it.
// Each such file ends with a digest of the rest, so it is known on any computer, and a change by hand is noticed.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { printable } from '../../schema/messages/wording.ts';
import { fileSource } from './file-source.ts';
import { type Content, modeOf, writeWhole } from './write.ts';

const MARK = 'puzzle-tools sha256:';
const DIGEST_LENGTH = 64;
/** The mark lies within this many bytes of the end. */
const TAIL_BYTES = 256;

/** Where a format has room for the mark: the bytes from `at` on give way to `before`, the mark and `after`. */
type Room = (bytes: Buffer) => { at: number; before: Content; after: Content };

const inMarkup: Room = ({ length }) => ({ at: length, before: '<!-- ', after: ' -->\n' });

const ROOMS: Record<string, Room> = {
  '.html': inMarkup,
  '.htm': inMarkup,
  '.svg': inMarkup,
  // Nothing may follow the last three lines of a PDF, and nothing points at them.
  '.pdf': (bytes) => {
    const at = bytes.lastIndexOf('startxref');
    return { at, before: '% ', after: `\n${bytes.subarray(at)}` };
  },
  // A zip ends with the length of its comment.
  '.zip': ({ length }) => ({
    at: length - 2,
    before: Uint8Array.of(MARK.length + DIGEST_LENGTH, 0),
    after: '',
  }),
  '.ipuz': (bytes) => ({ at: bytes.lastIndexOf('}'), before: ',"puzzle-tools:written":"', after: '"}\n' }),
};

/** How a gift, a laser file and a zip start that a page saved, or that an earlier release wrote. They have no mark. */
const UNMARKED = [
  /<script id="catalogue" type="application\/json">/,
  /^<svg .*\n<title>.*\n<g id="picture" inkscape:groupmode="layer"/,
  /^PK.{9}`!P/s,
];
const HEAD_BYTES = 2 ** 20;

/** Rejects if writing `file` would destroy something. Call it early too, so that a refusal comes before the work. */
export async function checkOutput(file: string, force = false): Promise<void> {
  if (force || !existsSync(file)) return;
  const stats = statSync(file);
  // The write says what is wrong with a folder, and an empty file is usually a name that a script has reserved.
  if (stats.isDirectory() || (stats.isFile() && (stats.size === 0 || (await isAsWritten(file, stats.size)))))
    return;
  throw notOurFile(file);
}

/** Writes the whole file or nothing, and resolves to its size. An earlier file keeps its permissions and its link. */
export async function writeOutput(file: string, content: Content, force = false): Promise<number> {
  await checkOutput(file, force);
  const parts = marked(content, ROOMS[extname(file).toLowerCase()] as Room);
  const target = existsSync(file) ? realpathSync(file) : file;
  await writeWhole(target, parts, modeOf(target));
  return parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
}

/** Also for an output that is a folder, which keeps a list of its own files. */
export function notOurFile(file: string): InputError {
  return new InputError(
    'notOurFile',
    `${printable(file)} was not written by puzzle-tools, or has been changed since. Choose another --out, or add --force to replace it.`,
  );
}

function marked(content: Content, room: Room): Content[] {
  const bytes =
    typeof content === 'string'
      ? Buffer.from(content)
      : Buffer.from(content.buffer, content.byteOffset, content.length);
  const { at, before, after } = room(bytes);
  const head = [bytes.subarray(0, at), before, MARK];
  const hash = createHash('sha256');
  for (const part of [...head, after]) hash.update(part);
  return [...head, hash.digest('hex'), after];
}

async function isAsWritten(file: string, size: number): Promise<boolean> {
  const start = Math.max(0, size - TAIL_BYTES);
  const { read } = fileSource(file, printable(file));
  const tail = Buffer.from(await read(TAIL_BYTES, start));
  if (!tail.includes(MARK)) {
    const head = Buffer.from(await read(HEAD_BYTES)).toString('latin1');
    return UNMARKED.some((pattern) => pattern.test(head));
  }
  const at = tail.lastIndexOf(MARK) + MARK.length;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { end: start + at - 1 })) hash.update(chunk);
  hash.update(tail.subarray(at + DIGEST_LENGTH));
  return hash.digest('hex') === tail.toString('latin1', at, at + DIGEST_LENGTH);
}
