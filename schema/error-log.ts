export const ERROR_LOG_NAME = '5001_puzzle.err';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line of the error log, its newline included. The server and the browser write the same. */
export function formatLogLine(time: Date, { cause, location }: { cause: string; location: string }): string {
  return `${time.toISOString()}\t${oneField(cause)}\t${oneField(location)}\n`;
}

/** Spells out whatever could forge a line or a field, or command the terminal that shows the log. */
function oneField(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
