import { styleText } from 'node:util';
import { printable } from '../../schema/messages/wording.ts';
import { typedPath } from './command-line.ts';

type Style = Parameters<typeof styleText>[0];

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

/** Other programs' .puz files are no fault, so this is no warning. */
export function notePassedOver(files: readonly string[]): void {
  const heading = paint('bold', 'note:', process.stderr);
  for (const file of files)
    printProblem(
      heading,
      escapeForLog(
        `passed over ${typedPath(file)}, an Across Lite crossword. "puzzle-tools make" imports it.`,
      ),
    );
}

function printProblem(heading: string, message: string): void {
  process.stderr.write(`${heading} ${withoutPasswords(message).split('\n').map(printable).join('\n  ')}\n`);
}

/** A database's URL that is typed in the wrong place comes back in the complaint about it. */
function withoutPasswords(message: string): string {
  return message
    .replace(/(postgres(?:ql)?:[/\\]+[^:\s]*:).*@/g, '$1***@')
    .replace(/([?&]password=)[^&\s'"]+/g, '$1***');
}

/** The end of a help page. */
export function examples(...lines: string[]): string {
  const launcher = process.env.PUZZLE_TOOLS_COMMAND || 'puzzle-tools';
  return `\nExamples:\n${lines.map((line) => `  ${launcher} ${line}`).join('\n')}`;
}

/**
 * Escapes what a terminal or a CI runner would obey: control characters, and the `##[` and `##vso[` of
 * GitHub and Azure. The escapes are JSON's, so a line of JSON keeps its meaning.
 */
export function escapeForLog(text: string): string {
  return printable(text).replace(/(##(?:vso)?)\[/g, '$1\\u005b');
}
