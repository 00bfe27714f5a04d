import { relative, sep } from 'node:path';
import { type FileReport, inert, summarise } from './report.ts';

/** Workflow commands, which GitHub shows on the lines of a pull request. */
export function formatGithub(reports: readonly FileReport[]): string[] {
  if (reports.length === 0) return [];
  const annotations = reports.flatMap(({ path, diagnostics }) => {
    const file = encode(repositoryPath(path), /[%\r\n:,]/g);
    return diagnostics.map(
      ({ severity, line, column, code, message }) =>
        `::${severity} file=${file},line=${line},col=${column},title=${code}::${encode(message, /[%\r\n]/g)}`,
    );
  });
  return [...annotations, summarise(reports)];
}

/** GitHub finds a file from the root of the checkout, whichever folder the step runs in. */
export function repositoryPath(path: string): string {
  return relative(process.env.GITHUB_WORKSPACE ?? '', path).replaceAll(sep, '/');
}

function encode(text: string, reserved: RegExp): string {
  return inert(text.replace(reserved, encodeURIComponent));
}
