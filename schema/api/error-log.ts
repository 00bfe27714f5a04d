import { printable } from '../messages/wording.ts';

export const ERROR_LOG_NAME = '5001_puzzle.err';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line of the error log, its newline included. The server and the browser write the same. */
export function formatLogLine(time: Date, { cause, location }: { cause: string; location: string }): string {
  return `${time.toISOString()}\t${oneField(cause)}\t${oneField(location)}\n`;
}

/** Spells out whatever could forge a line or a field, or command the terminal that shows the log. */
function oneField(text: string): string {
  return printable(text.replace(/[\n\r\t]/g, (character) => ESCAPES[character] ?? character));
}
