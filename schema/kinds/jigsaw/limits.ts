export const MIN_PIECES = 4;
export const MAX_PIECES = 5000;
