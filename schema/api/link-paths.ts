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
