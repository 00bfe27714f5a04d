import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { InputError } from '../../schema/errors.ts';
import { KINDS } from '../../schema/kinds/kinds.ts';
import type { GiftCode } from '../../schema/pack/catalogue.ts';
import { type Kind, titleOf } from '../../schema/puz/puzzle.ts';
import type { LibraryPuzzle } from '../library/open.ts';
import { packagePath } from '../package-path.ts';
import { buildCatalogue } from './catalogue.ts';
import { type ExportedPuzzle, gather, pictureBytes } from './contents.ts';
import { joinNotices, pictureCredits, playerNotices } from './credits.ts';
import { escapeHtml, fillPage, jsonElement } from './html.ts';
import { neededFor, type Parts, readParts } from './parts.ts';
import { repackGifs } from './repack.ts';

/** A browser holds the whole page in memory several times over. */
const MAX_PICTURE_MEGABYTES = 100;

/** One page that holds the player and the puzzles, and opens on the first of them. */
export async function exportGift(chosen: LibraryPuzzle[]): Promise<string> {
  const puzzles = await gather(chosen);
  checkSize(puzzles);
  const kinds = KINDS.filter((kind) => puzzles.some(({ puzzle }) => puzzle.kind === kind));
  const parts = await readParts();
  const catalogue = await buildCatalogue(await Promise.all(puzzles.map(repackGifs)), {
    gift: true,
    kinds,
    publish: ({ bytes, mediaType }) => `data:${mediaType};base64,${bytes.toString('base64')}`,
  });
  const credits = joinNotices([...pictureCredits(puzzles), ...(await playerNotices(parts, kinds))]);
  return fillPage(await readBuilt('gift.html'), {
    title: puzzles[0] ? titleOf(puzzles[0].puzzle) : '',
    // The loader comes first and the code last, so that a file cut short anywhere says so.
    head: [`<script>${await readBuilt('gift-loader.js')}</script>`],
    body: [
      `<template id="credits">\n${escapeHtml(credits)}</template>`,
      jsonElement('catalogue', catalogue),
      `<script id="code" type="application/gzip">${await packCode(parts, kinds)}</script>`,
    ],
  });
}

function checkSize(puzzles: ExportedPuzzle[]): void {
  const megabytes = Math.ceil(pictureBytes(puzzles) / 1e6);
  if (megabytes <= MAX_PICTURE_MEGABYTES) return;
  throw new InputError(
    `These puzzles have ${megabytes} MB of pictures, and a gift file holds ${MAX_PICTURE_MEGABYTES} MB. Choose fewer, or export to a folder.`,
  );
}

async function packCode(parts: Parts, kinds: Kind[]): Promise<string> {
  const code: GiftCode = { entry: parts.giftEntry, scripts: {}, styles: '' };
  for (const { file } of neededFor(kinds, parts.gift)) {
    const source = await readBuilt(`gift/${file}`);
    if (file.endsWith('.css')) code.styles += source;
    else code.scripts[file] = source;
  }
  return (await promisify(gzip)(JSON.stringify(code), { level: 9 })).toString('base64');
}

function readBuilt(file: string): Promise<string> {
  return readFile(packagePath(`dist/export/${file}`), 'utf8');
}
