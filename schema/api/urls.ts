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

/** Where a server has its collection's logo. */
export const LOGO_PATH = 'logo.png';
