// What the player's Load opens, and so the most that `export` may pack.

/** For one zip, and for a chosen folder. */
export const MAX_FILES = 20_000;
/** For one zip, packed and unpacked alike. */
export const MAX_ZIP_BYTES = 2 ** 30;
export const MAX_PUZZLES = 1000;
