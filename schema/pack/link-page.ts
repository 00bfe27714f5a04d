// Chat and mail programs preview a link from its page's tags, and never see what follows a "#".
// So each puzzle has a small page of its own, which describes it and sends a browser on to the player.

import { factsOf } from '../kinds/kinds.ts';
import type { Language } from '../messages/languages.ts';
import { loadMessages } from '../messages/load.ts';
import { escapeHtml } from '../messages/wording.ts';
import { isMystery, languageOf, opensAsGift, type Puzzle, pictureOf, titleOf } from '../puz/puzzle.ts';
import { NO_INDEX } from './html.ts';

/** What a link shows before it is opened. It never holds the message, a word list or a mystery's picture. */
export interface LinkPreview {
  language: Language;
  title: string;
  description: string;
  /** An absolute one leads to a JPEG of `PREVIEW_SIZE`. */
  imageUrl?: string;
  /** The page's own address, where that is known. */
  url?: string;
  /** Whether the link leads to the parcel, unless it ends in "#play". Any other does if it ends in "#gift". */
  isGift?: boolean;
}

/** The shape that chat programs show largest. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** A script, because some previewers follow a refresh and then describe the player instead. */
export const FORWARDING_SCRIPT =
  "location.replace(document.links[0].href.replace(/#.[a-z]+/,/^#(gift|play)$/.test(location.hash)?'#/'+location.hash.slice(1):'$&'))";

/** The path of the picture that a link shows: the whole one where there is one, since a thumbnail is too small. */
export function previewPictureOf(puzzle: Puzzle): string | undefined {
  if (isMystery(puzzle)) return undefined;
  return pictureOf(puzzle) ?? factsOf(puzzle.kind).thumbnail(puzzle);
}

/** `findImage` is not called for a mystery. */
export async function previewOf(
  puzzle: Puzzle,
  findImage: () => Promise<string | undefined>,
): Promise<LinkPreview> {
  const language = languageOf(puzzle);
  const text = (await loadMessages(language)).previews;
  const { label, shape } = factsOf(puzzle.kind);
  // A kind's label and shape are stored in English.
  const facts = language === 'en' ? [label, shape(puzzle)] : [text.playIt];
  if (puzzle.author) facts.push(text.from({ author: puzzle.author }));
  const imageUrl = isMystery(puzzle) ? undefined : await findImage();
  return {
    language,
    title: titleOf(puzzle),
    description: facts.join(' · '),
    imageUrl,
    isGift: opensAsGift(puzzle),
  };
}

/** For a puzzle that waits for its day or its turn, and for a link that leads to none. */
export async function blankPreview(puzzle?: Puzzle): Promise<LinkPreview> {
  const language = puzzle ? languageOf(puzzle) : 'en';
  const text = (await loadMessages(language)).previews;
  return {
    language,
    title: text.somePuzzle,
    description: text.playIt,
    isGift: puzzle && opensAsGift(puzzle),
  };
}

/** For a site as a whole, in the language of its first puzzle. */
export async function sitePreview(
  title: string,
  imageUrl: string | undefined,
  first?: Puzzle,
): Promise<LinkPreview> {
  const language = first ? languageOf(first) : 'en';
  return { language, title, description: (await loadMessages(language)).previews.playThem, imageUrl };
}

/** What a page tells previewers and search engines. */
export function headTags({ title, description, imageUrl, url }: LinkPreview, isSearchable = false): string[] {
  const isLarge = /^https?:/.test(imageUrl ?? '');
  const size = isLarge && { 'image:width': PREVIEW_SIZE.width, 'image:height': PREVIEW_SIZE.height };
  const properties = { type: 'website', title, description, url, image: imageUrl, ...size };
  return [
    ...(isSearchable ? [] : [NO_INDEX]),
    ...Object.entries(properties).flatMap(([name, content]) =>
      content ? `<meta property="og:${name}" content="${escapeHtml(String(content))}" />` : [],
    ),
    `<meta name="twitter:card" content="${isLarge ? 'summary_large_image' : 'summary'}" />`,
  ];
}

/** The page at `linkPagePath(address)`. */
export function linkPage(address: string, preview: LinkPreview, isSearchable?: boolean): string {
  const title = escapeHtml(preview.title);
  return `<!doctype html>
<html lang="${preview.language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${title}</title>
${headTags(preview, isSearchable).join('\n')}
</head>
<body>
<a href="../#/${preview.isGift ? 'gift' : 'play'}/${encodeURIComponent(address)}">${title}</a>
<script>${FORWARDING_SCRIPT}</script>
</body>
</html>
`;
}
