import { paint } from '../../system/terminal.ts';

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\p{Emoji_Presentation}]/gu;

/** The line of headings, then a line for each row, with the columns lined up. */
export function formatTable(headings: readonly string[], rows: readonly string[][]): [string, ...string[]] {
  const widths = headings.map((heading, column) =>
    rows.reduce((widest, cells) => Math.max(widest, columnsOf(cells[column] ?? '')), columnsOf(heading)),
  );
  const align = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - columnsOf(cell)))
      .join('  ')
      .trimEnd();
  return [paint('bold', align(headings), process.stdout), ...rows.map(align)];
}

/** A terminal gives East Asian letters and emoji two columns, and accents none. */
export function columnsOf(text: string): number {
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, '').replace(WIDE, '  ')].length;
}
