/** Starts the address of a puzzle that was made in this browser. The site's own have no slash in theirs. */
export const MADE_PREFIX = 'made/';
