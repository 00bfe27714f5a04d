import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../errors.ts';
import { KINDS } from '../kinds/kinds.ts';
import { coded } from '../messages/coded.ts';
import type { Language } from '../messages/languages.ts';
import { loadMessages, type Messages } from '../messages/load.ts';
import { escapeHtml } from '../messages/wording.ts';
import { type Kind, languageOf, titleOf } from '../puz/puzzle.ts';
import { buildCatalogue, type GiftCode } from './catalogue.ts';
import {
  type Content,
  ICON_SIDES,
  logoOf,
  type PuzzleToPack,
  pictureBytes,
  withShownImages,
} from './contents.ts';
import { fillPage, jsonElement, NO_INDEX, translatePage } from './html.ts';
import { MAX_GIFT_PICTURE_MEGABYTES } from './limits.ts';
import {
  joinNotices,
  neededFor,
  type Part,
  type Parts,
  pictureCredits,
  playerNotices,
  type ReadBuilt,
  readParts,
} from './player.ts';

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

/** The site that a gift is made on. */
export interface Home {
  url: string;
  /** Whether its visitors can make puzzles there. */
  isMaker: boolean;
}

/** One page that holds the player and the puzzles, and opens on the first of them. With a `lessonTitle`, it is a SCORM package's. */
export async function packGift(
  puzzles: PuzzleToPack[],
  platform: GiftPlatform,
  { home, lessonTitle }: { home?: Home; lessonTitle?: string } = {},
): Promise<Uint8Array> {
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
  const { page: text, parcel } = await loadMessages(language);
  const first = puzzles[0]?.puzzle;
  const title =
    lessonTitle ?? catalogue.title ?? (catalogue.sequence || !first ? parcel.hunt : titleOf(first));
  const author = (puzzles.length > 1 && catalogue.author) || (first?.author ?? catalogue.author);
  const words = lessonTitle ? '' : parcelWords(parcel, { title, author, site: home?.url ?? catalogue.url });
  const blank = translatePage(strFromU8(await readBuilt(GIFT_PAGE)), language, text);
  const icon = logoOf(puzzles)?.icons[ICON_SIDES[0]];
  const page = fillPage(
    blank.replace('</svg>', (tag) => tag + words),
    {
      title,
      icon: icon && `data:image/png;base64,${base64(icon)}`,
      // The loader comes first and the code last, so that a file cut short anywhere says so.
      head: [
        ...(catalogue.searchable ? [] : [NO_INDEX]),
        `<meta name="languages" content="${languages.join(' ')}">`,
        ...(lessonTitle ? ['<meta name="only-page" content="lesson">'] : []),
        PARCEL_STYLE,
        jsonElement('apologies', text),
        `<script>${strFromU8(await readBuilt(GIFT_LOADER))}</script>`,
      ],
      body: [
        `<template id="credits">\n${escapeHtml(credits)}</template>`,
        jsonElement('catalogue', {
          ...catalogue,
          title: lessonTitle ?? catalogue.title,
          makerUrl: home?.isMaker ? home.url : undefined,
        }),
        `<script id="code" type="application/gzip">${await packCode(parts, kinds, languages, platform)}</script>`,
      ],
    },
  );
  return strToU8(page);
}

/**
 * The parcel is plain content that the loader takes away, and no `<noscript>`: a mail program that strips scripts
 * would not show that.
 */
const PARCEL_STYLE = `<style>
#parcel{position:absolute;inset:0 0 auto;box-sizing:border-box;min-height:100%;padding:3vh 1rem;background:#2b2150;color:#fff;font:1rem/1.45 system-ui,sans-serif;text-align:center;overflow-wrap:anywhere}
#parcel>*{display:block;max-width:26em;margin:0 auto .75rem}
#parcel svg{width:min(10rem,17vh)}
#parcel h1{font-size:1.625rem;line-height:1.2}
#parcel ol{text-align:start}
#parcel a{color:#ffc53d;font-weight:700}
[data-runs] #parcel{display:none}
</style>`;

/** All that shows where no script runs, as in the preview of an iPhone or a mail program. */
function parcelWords(
  text: Messages['parcel'],
  { title, author, site }: { title: string; author?: string; site?: string },
): string {
  const element = (tag: string, words: string): string => `<${tag} dir="auto">${escapeHtml(words)}</${tag}>`;
  // A lock file may come from anyone, and any other scheme could run a script.
  const [page, host] = site?.match(/^https?:\/\/([^/?#]+)[^#]*/i) ?? [];
  const onIphone = host
    ? [
        element('p', text.onIphone),
        `<ol>${element('li', text.save)}<li><a href="${escapeHtml(`${page}#/open`)}">${escapeHtml(text.goTo({ site: host }))}</a></li>${element('li', text.choose)}</ol>`,
      ]
    : [element('p', text.askForLink)];
  const from = author ? [element('p', text.from({ author }))] : [];
  return [element('h1', title), ...from, element('p', text.inBrowser), ...onIphone].join('\n');
}

export function checkGiftSize(bytesOfPictures: number): void {
  if (bytesOfPictures <= MAX_GIFT_PICTURE_MEGABYTES * 1e6) return;
  throw new InputError(coded('giftTooLarge', { limit: MAX_GIFT_PICTURE_MEGABYTES }));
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
  const shown = [...withShownImages(puzzle).images];
  const images = shown.map(async ([path, image]) => [path, await shrink(image)] as const);
  return { ...puzzle, images: new Map(await Promise.all(images)) };
}
