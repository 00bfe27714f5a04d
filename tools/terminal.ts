import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];

/** Spells out control characters, so that a file name or a user's words cannot drive the terminal or add a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Colours text only for a terminal, and never under NO_COLOR. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream): string {
  const wanted = stream.isTTY && !process.env.NO_COLOR && stream.hasColors();
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

export function printError(message: string): void {
  printProblem(paint(['bold', 'red'], 'error:', process.stderr), message);
}

export function printWarning(message: string): void {
  printProblem(paint(['bold', 'yellow'], 'warning:', process.stderr), message);
}

function printProblem(heading: string, message: string): void {
  process.stderr.write(`${heading} ${message.split('\n').map(printable).join('\n  ')}\n`);
}
