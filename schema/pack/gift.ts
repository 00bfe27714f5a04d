import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../errors.ts';
import { KINDS } from '../kinds/kinds.ts';
import type { Language } from '../messages/languages.ts';
import { loadMessages } from '../messages/load.ts';
import { type Kind, languageOf, pictureOf, titleOf } from '../puz/puzzle.ts';

import { buildCatalogue, type GiftCode } from './catalogue.ts';
import { type Content, type PuzzleToPack, pictureBytes } from './contents.ts';
import { joinNotices, pictureCredits, playerNotices } from './credits.ts';
import { escapeHtml, fillPage, jsonElement, translatePage } from './html.ts';
import { neededFor, type Part, type Parts, type ReadBuilt, readParts } from './player.ts';

/** What Node and the browser each do in their own way. */
export interface GiftPlatform {
  readBuilt: ReadBuilt;
  gzip(text: string): Promise<Uint8Array>;
  base64(bytes: Uint8Array): string;
  /** The same pixels in fewer bytes, or else the image as it is. */
  shrink(image: Content): Promise<Content>;
}

export const GIFT_PAGE = 'export/gift.html';
export const GIFT_LOADER = 'export/gift-loader.js';

export function giftCodePath({ file }: Part): string {
  return `export/gift/${file}`;
}

/** A browser holds the whole page in memory several times over. */
const MAX_PICTURE_MEGABYTES = 100;

/** One page that holds the player and the puzzles, and opens on the first of them. */
export async function packGift(puzzles: PuzzleToPack[], platform: GiftPlatform): Promise<Uint8Array> {
  const { readBuilt, base64 } = platform;
  checkGiftSize(pictureBytes(puzzles));
  const kinds = KINDS.filter((kind) => puzzles.some(({ puzzle }) => puzzle.kind === kind));
  const languages = languagesOf(puzzles);
  const parts = await readParts(readBuilt);
  const shrunk = await Promise.all(puzzles.map((puzzle) => shrinkImages(puzzle, platform)));
  const catalogue = await buildCatalogue(shrunk, {
    gift: true,
    kinds,
    readBuilt,
    publish: ({ bytes, mediaType }) => `data:${mediaType};base64,${base64(bytes)}`,
  });
  const credits = joinNotices([
    ...pictureCredits(puzzles),
    ...(await playerNotices(parts, kinds, Object.keys(catalogue.assets), readBuilt)),
  ]);
  const [language = 'en'] = languages;
  const text = (await loadMessages(language)).page;
  const page = fillPage(translatePage(strFromU8(await readBuilt(GIFT_PAGE)), language, text), {
    title: catalogue.title ?? (puzzles[0] ? titleOf(puzzles[0].puzzle) : ''),
    // The loader comes first and the code last, so that a file cut short anywhere says so.
    head: [
      `<meta name="languages" content="${languages.join(' ')}">`,
      jsonElement('apologies', text),
      `<script>${strFromU8(await readBuilt(GIFT_LOADER))}</script>`,
    ],
    body: [
      `<template id="credits">\n${escapeHtml(credits)}</template>`,
      jsonElement('catalogue', catalogue),
      `<script id="code" type="application/gzip">${await packCode(parts, kinds, languages, platform)}</script>`,
    ],
  });
  return strToU8(page);
}

export function checkGiftSize(bytesOfPictures: number): void {
  if (bytesOfPictures <= MAX_PICTURE_MEGABYTES * 1e6) return;
  throw new InputError(
    'giftTooLarge',
    `These puzzles have more than the ${MAX_PICTURE_MEGABYTES} MB of pictures that a gift file holds. Choose fewer, or export to a folder.`,
  );
}

/** Those of its puzzles, with that of the first one first. Any more would take a gift past its size limit. */
function languagesOf(puzzles: PuzzleToPack[]): Language[] {
  return [...new Set(puzzles.map(({ puzzle }) => languageOf(puzzle)))];
}

async function packCode(
  parts: Parts,
  kinds: Kind[],
  languages: Language[],
  { readBuilt, gzip, base64 }: GiftPlatform,
): Promise<string> {
  const code: GiftCode = { entry: parts.giftEntry, scripts: {}, styles: '' };
  for (const part of neededFor(kinds, parts.gift)) {
    const { file, language } = part;
    if (language && !languages.includes(language)) continue;
    const source = strFromU8(await readBuilt(giftCodePath(part)));
    if (file.endsWith('.css')) code.styles += source;
    else code.scripts[file] = source;
  }
  return base64(await gzip(JSON.stringify(code)));
}

async function shrinkImages(puzzle: PuzzleToPack, { shrink }: GiftPlatform): Promise<PuzzleToPack> {
  const picture = pictureOf(puzzle.puzzle);
  const shown = [...puzzle.images].filter(([path]) => !picture || path === picture);
  const images = shown.map(async ([path, image]) => [path, await shrink(image)] as const);
  return { ...puzzle, images: new Map(await Promise.all(images)) };
}
