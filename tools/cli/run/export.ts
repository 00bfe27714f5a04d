import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { UsageError } from '../../../schema/errors.ts';
import { counted, printable } from '../../../schema/text/wording.ts';
import { choosePuzzles } from '../../export/choose.ts';
import { exportGift } from '../../export/gift.ts';
import { exportSite } from '../../export/site.ts';
import { writeSite } from '../../export/write-site.ts';
import { exportZip } from '../../export/zip.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { writeWhole } from '../../library/staging.ts';
import { checkOutsidePackage } from '../../library/writable.ts';
import { blame } from '../../system/system-error.ts';

interface Form {
  /** Resolves to the number of bytes written. */
  write(out: string, puzzles: LibraryPuzzle[]): Promise<number>;
  advice: string;
}

const gift: Form = {
  write: async (out, puzzles) => writeFile(out, await exportGift(puzzles)),
  advice: 'Send it by mail or chat: it opens with a double-click, and needs no internet.',
};

const zip: Form = {
  write: async (out, puzzles) => writeFile(out, await exportZip(puzzles)),
  advice: "Open it with the player's Load button, or unzip it as a library.",
};

const site: Form = {
  async write(out, puzzles): Promise<number> {
    const files = await exportSite(puzzles);
    await writeSite(out, files);
    return [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  },
  advice: 'Copy the folder to any web host. Over HTTPS it installs as an app and works offline.',
};

const FILE_FORMS: Record<string, Form> = { '.html': gift, '.htm': gift, '.zip': zip };

export async function exportPuzzles(targets: string[], { out }: { out: string }): Promise<void> {
  const form = formOf(out);
  checkOutsidePackage(out);
  const puzzles = await choosePuzzles(targets.length > 0 ? targets : ['.']);
  const bytes = await form.write(out, puzzles).catch((error: unknown) => {
    throw blame(`Cannot export to ${out}`, error);
  });
  const count = counted(puzzles.length, 'puzzle');
  console.log(`Exported ${count} to ${printable(out)} (${formatSize(bytes)}).\n${form.advice}`);
}

function formOf(out: string): Form {
  if (/[\\/]$/.test(out)) return site;
  const extension = extname(out).toLowerCase();
  const form = FILE_FORMS[extension];
  if (form) return form;
  if (extension === '' || statSync(out, { throwIfNoEntry: false })?.isDirectory()) return site;
  throw new UsageError(
    `--out must be a folder, a .html file or a .zip file. For a folder called ${out}, end the name with a slash.`,
  );
}

async function writeFile(file: string, content: Uint8Array | string): Promise<number> {
  await writeWhole(file, content);
  return Buffer.byteLength(content);
}

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
