// What the player's Load opens, and so the most that `export` may pack.

/** For one zip, and for a chosen folder. */
export const MAX_FILES = 20_000;
/** For one zip, packed and unpacked alike. */
export const MAX_ZIP_BYTES = 2 ** 30;
export const MAX_PUZZLES = 1000;
/** A browser holds a gift file in memory several times over. */
export const MAX_GIFT_PICTURE_MEGABYTES = 100;
/** Those pictures in base64, and room for the rest. */
export const MAX_GIFT_BYTES = 1.6e6 * MAX_GIFT_PICTURE_MEGABYTES;

/** A learning system keeps 4,096 characters for a pupil, and each puzzle's mark takes eight. */
export const MAX_LESSON_PUZZLES = 500;
