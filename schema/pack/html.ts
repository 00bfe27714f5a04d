import type { Language } from '../messages/languages.ts';
import type { Messages } from '../messages/load.ts';
import { escapeHtml } from '../messages/wording.ts';

/** What a gift says when its player cannot run. */
export type PageText = Messages['page'];

/** Keeps a page out of search engines. */
export const NO_INDEX = '<meta name="robots" content="noindex" />';

/** With no `<` left in it, nothing in the JSON can end its element. */
export function jsonElement(id: string, value: unknown): string {
  return `<script id="${id}" type="application/json">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

/** Puts what the player's page says by itself into another language. */
export function translatePage(page: string, language: Language, { needsScript }: PageText): string {
  return page
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replace(/(?<=<noscript>).*(?=<\/noscript>)/, () => escapeHtml(needsScript));
}

interface PageParts {
  title: string;
  /** The URL of a PNG, in place of our own. */
  icon?: string;
  head: string[];
  body: string[];
}

/** Gives the player's page a title, and adds elements at the end of its head and its body. */
export function fillPage(page: string, parts: PageParts): string {
  // One pass, so that nothing inserted is searched in turn.
  return page.replace(/<title>.*<\/title>|<link rel="icon".*?>|<\/head>|<\/body>/g, (tag) => {
    if (tag.startsWith('<link')) return parts.icon ? `<link rel="icon" href="${parts.icon}" />` : tag;
    if (tag.startsWith('<title>')) return `<title>${escapeHtml(parts.title)}</title>`;
    return [...(tag === '</head>' ? parts.head : parts.body), tag].join('\n');
  });
}
