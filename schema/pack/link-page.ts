// Chat and mail programs preview a link from its page's tags, and never see what follows a "#".
// So each puzzle has a small page of its own, which describes it and sends a browser on to the player.

import { cardFor } from '../api/card.ts';
import { factsOf } from '../kinds/kinds.ts';
import { type Puzzle, titleOf } from '../puz/puzzle.ts';
import { escapeHtml } from './html.ts';

/** What a link shows before it is opened. It never holds the message, a word list or a mystery's picture. */
export interface LinkPreview {
  title: string;
  description: string;
  imageUrl?: string;
}

/** For a puzzle whose day has not come, and for a link that leads to none. */
export const BLANK_PREVIEW: LinkPreview = {
  title: 'A puzzle for you',
  description: 'Play it in your browser.',
};

/** A script, because some previewers follow a refresh and then describe the player instead. */
export const FORWARDING_SCRIPT =
  "location.replace(document.links[0].href.replace('#/play/',location.hash==='#gift'?'#/gift/':'$&'))";

/** `urlOf` says where one of the puzzle's images is. */
export function previewOf(puzzle: Puzzle, urlOf: (path: string) => string | undefined): LinkPreview {
  const { shape, thumbnailUrl } = cardFor('', puzzle, urlOf);
  const facts = [factsOf(puzzle.kind).label, shape, ...(puzzle.author ? [`From ${puzzle.author}`] : [])];
  return { title: titleOf(puzzle), description: facts.join(' · '), imageUrl: thumbnailUrl };
}

export function previewTags({ title, description, imageUrl }: LinkPreview): string[] {
  const properties = { type: 'website', title, description, image: imageUrl };
  return [
    ...Object.entries(properties).flatMap(([name, content]) =>
      content ? `<meta property="og:${name}" content="${escapeHtml(content)}" />` : [],
    ),
    '<meta name="twitter:card" content="summary" />',
  ];
}

/** The page at `linkPagePath(address)`. */
export function linkPage(address: string, preview: LinkPreview): string {
  const title = escapeHtml(preview.title);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${title}</title>
${previewTags(preview).join('\n')}
<a href="../#/play/${encodeURIComponent(address)}">${title}</a>
<script>${FORWARDING_SCRIPT}</script>
</html>
`;
}
