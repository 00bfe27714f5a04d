/** The data files of the print font, Manrope, which has the Latin, Greek and Cyrillic alphabets. */
export const PRINT_FONTS = { regular: 'manrope-medium.ttf', bold: 'manrope-extra-bold.ttf' };
