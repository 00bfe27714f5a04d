import { CsvError, parse } from '#csv-parse';

export interface Entry {
  /** Counts from 1. */
  line: number;
  text: string;
}

/** Every cell of a line, the empty ones too, so that columns keep their places. */
export type Row = Entry[];

/** A spreadsheet quotes only the cells that hold its own separator, so the later ones may be part of a sentence. */
const SEPARATORS = ['\t', '|', ';', ',', '，'];
/** A note such as "(adj.)", a number such as "(1)" or a tick box, where it stands beside a word. */
const BRACKETS =
  /(?<=[\p{L}\p{M}.] {0,3})[([][^()[\]"\t\n]{0,80}[)\]]|[([][^()[\]"\t\n]{0,80}[)\]](?= {0,3}\p{L})/gu;

/** The lines of a list that hold anything, divided into cells. */
export function parseRows(text: string): Row[] {
  const clean = text
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    // Excel's note of its separator.
    .replace(/^"?sep=."?$/im, '')
    .replace(BRACKETS, '');
  let line = 1;
  return parseCells(clean)
    .map((cells) => {
      const row = cells.map((cell) => {
        const entry = { line, text: cell.trim() };
        line += cell.split('\n').length - 1;
        return entry;
      });
      line++;
      return row;
    })
    .filter((row) => row.some(({ text }) => /[\p{L}\p{N}]/u.test(text)));
}

function parseCells(text: string): string[][] {
  const options = { delimiter: delimitersOf(text), record_delimiter: '\n', relax_column_count: true };
  try {
    return parse(text, { ...options, relax_quotes: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Typed text may open a quotation and never close it.
    return parse(text, { ...options, quote: false });
  }
}

/** The one separator that most lines have outside quotes. Typed text may use any of them. */
function delimitersOf(text: string): string[] {
  const lines = text
    .replace(/"[^"]*"/g, '"')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
  const own = SEPARATORS.find(
    (mark) => lines.filter((line) => line.includes(mark)).length > lines.length / 2,
  );
  return own && lines.length > 1 ? [own] : SEPARATORS;
}
