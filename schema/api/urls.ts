/** Addresses are relative to the page, so that a site also works under a proxy's sub-path. */
export function puzzleUrl(address: string): string {
  return `api/puzzles/${encodeURIComponent(address)}`;
}

/** With the puzzle's `id`, because a page reuses an image that it has shown, and an edit puts others at the same paths. */
export function imageUrl({ address, id }: { address: string; id: string }, path: string): string {
  return `${puzzleUrl(address)}/images/${path.split('/').map(encodeURIComponent).join('/')}?v=${id.slice(0, 8)}`;
}

/** A small copy of the puzzle's thumbnail, for a gallery. */
export function cardImageUrl({ address, id }: { address: string; id: string }): string {
  return `${puzzleUrl(address)}/thumbnail?v=${id.slice(0, 8)}`;
}

/** File systems take 255. */
const LONGEST_NAME = 200;

/**
 * Where a site has the page that previews a puzzle's link, in characters that every host and file system takes.
 * A name that is too long for that has none.
 */
export function linkPagePath(address: string): string | undefined {
  const name = address.replace(/[^a-zA-Z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
  return name.length <= LONGEST_NAME ? `p/${name}.html` : undefined;
}

/** The one page of a server that other sites may frame. */
export const EMBED_PATH = 'embed';
