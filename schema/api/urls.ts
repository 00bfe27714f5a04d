/** Addresses are relative to the page, so that a site also works under a proxy's sub-path. */
export function puzzleUrl(address: string): string {
  return `api/puzzles/${encodeURIComponent(address)}`;
}

export function imageUrl(address: string, path: string): string {
  return `${puzzleUrl(address)}/images/${path.split('/').map(encodeURIComponent).join('/')}`;
}
