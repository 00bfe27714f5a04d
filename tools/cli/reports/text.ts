import { type Diagnostic, isError } from '../../../schema/diagnostic.ts';
import { counted } from '../../../schema/messages/wording.ts';
import type { FileReport } from '../../commands/validate/validate.ts';
import { escapeForLog, paint } from '../../system/terminal.ts';
import { columnsOf } from './table.ts';

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 80;

export function formatText(reports: readonly FileReport[]): string[] {
  if (reports.length === 0) return [];
  const findings = reports.flatMap(({ path, diagnostics, lines }) =>
    diagnostics.flatMap((found) => [headline(path, found), ...excerpt(lines[found.line - 1], found), '']),
  );
  const colour = reports.every(({ valid }) => valid) ? 'green' : 'red';
  const fixed = reports.filter((report) => report.fixed).map(({ path }) => `Fixed ${escapeForLog(path)}`);
  return [...fixed, ...findings, paint(colour, summarise(reports), process.stdout)];
}

function headline(path: string, found: Diagnostic): string {
  // A line that starts with "::" is a command to GitHub Actions.
  const file = escapeForLog(/^\s*::/.test(path) ? `./${path}` : path);
  const place = paint('bold', `${file}:${found.line}:${found.column}:`, process.stdout);
  const label = isError(found) ? '' : `${paint('yellow', 'warning:', process.stdout)} `;
  return `${place} ${label}${escapeForLog(found.message)} ${paint('dim', `[${found.code}]`, process.stdout)}`;
}

function excerpt(text: string | undefined, found: Diagnostic): string[] {
  // A missing key is the fault of no line.
  if (!text?.trim() || (found.code === 'key-missing' && found.column === 1)) return [];
  const at = found.column - 1;
  const show = (part: string): string => escapeForLog(part.replaceAll('\t', ' '));
  const before = at > CONTEXT ? `…${text.slice(at - CONTEXT, at)}` : text.slice(0, at);
  const after = text.length > at + CONTEXT ? `${text.slice(at, at + CONTEXT)}…` : text.slice(at);
  const gutter = (label: string): string => paint('dim', `${label.padStart(5)} |`, process.stdout);
  const caret = paint(isError(found) ? 'red' : 'yellow', '^', process.stdout);
  return [
    `${gutter(String(found.line))} ${show(before + after)}`,
    `${gutter('')} ${' '.repeat(columnsOf(show(before)))}${caret}`,
  ];
}

/** Such as "Checked 3 files: 1 failed, with 2 errors and 1 warning." */
export function summarise(reports: readonly FileReport[]): string {
  const diagnostics = reports.flatMap((report) => report.diagnostics);
  const errors = diagnostics.filter(isError).length;
  const failed = reports.filter(({ valid }) => !valid).length;
  const verdict = failed > 0 ? `${failed} failed` : reports.length === 1 ? 'valid' : 'all valid';
  const counts = Object.entries({ error: errors, warning: diagnostics.length - errors })
    .filter(([, amount]) => amount > 0)
    .map(([noun, amount]) => counted(amount, noun));
  return `Checked ${counted(reports.length, 'file')}: ${verdict}${counts.length > 0 ? `, with ${counts.join(' and ')}` : ''}.`;
}
