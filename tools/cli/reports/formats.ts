import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import type { Diagnostic } from '../../../schema/diagnostic.ts';
import { allCodes } from '../../../schema/kinds/kinds.ts';
import { type FileReport, validationOf } from '../../commands/validate/validate.ts';
import { packagePath } from '../../package-path.ts';
import { escapeForLog } from '../../system/terminal.ts';
import { formatText, summarise } from './text.ts';

/** The lines that `validate` prints in each format. */
export const FORMATS = {
  text: formatText,
  json: (reports: readonly FileReport[], passedOver: string[] = []) =>
    jsonLines(validationOf(reports, passedOver)),
  github: formatGithub,
  sarif: formatSarif,
};

/** Workflow commands, which GitHub shows on the lines of a pull request. */
function formatGithub(reports: readonly FileReport[]): string[] {
  if (reports.length === 0) return [];
  const annotations = reports.flatMap(({ path, diagnostics }) => {
    const file = encode(repositoryPath(path), /[%\r\n:,]/g);
    return diagnostics.map(({ severity, line, column, code, message }) => {
      // A step gets only ten annotations, and its log shows nothing but the text.
      const text = encode(`${repositoryPath(path)}:${line}:${column}: ${message}`, /[%\r\n]/g);
      return `::${severity} file=${file},line=${line},col=${column},title=${code}::${text}`;
    });
  });
  return [...annotations, summarise(reports)];
}

/** GitHub finds a file from the root of the checkout, whichever folder the step runs in. */
function repositoryPath(path: string): string {
  return relative(process.env.GITHUB_WORKSPACE ?? '', path).replaceAll(sep, '/');
}

function encode(text: string, reserved: RegExp): string {
  return escapeForLog(text.replace(reserved, encodeURIComponent));
}

/** SARIF 2.1.0, for code scanning and for editors. */
function formatSarif(reports: readonly FileReport[]): string[] {
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules: sarifRules() } },
    columnKind: 'utf16CodeUnits',
    results: reports.flatMap(({ path, diagnostics }) => diagnostics.map((found) => resultOf(path, found))),
  };
  return jsonLines({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  });
}

/** Each rule's description and help are its row in the manual, which the package holds. */
function sarifRules(): object[] {
  const manual = readFileSync(packagePath('docs/reference/validate.md'), 'utf8');
  return Object.entries(allCodes()).map(([id, [level, text]]) => {
    const [, meaning = text, fix = text] =
      manual.match(new RegExp(`^\\| \`${id}\` \\| (.*) \\| (.*) \\|`, 'm')) ?? [];
    return {
      id,
      shortDescription: { text },
      fullDescription: { text: withoutLinks(meaning) },
      help: { text: withoutLinks(fix), markdown: withoutLinks(fix) },
      defaultConfiguration: { level },
    };
  });
}

function withoutLinks(markdown: string): string {
  return markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
}

function resultOf(path: string, { code, severity, message, line, column }: Diagnostic): object {
  const physicalLocation = {
    artifactLocation: { uri: uriOf(path) },
    region: { startLine: line, startColumn: column },
  };
  return { ruleId: code, level: severity, message: { text: message }, locations: [{ physicalLocation }] };
}

function uriOf(path: string): string {
  const near = repositoryPath(path);
  const isElsewhere = /^(\.\.|[a-z]:)\//i.test(near);
  return isElsewhere ? pathToFileURL(path).href : near.split('/').map(encodeURIComponent).join('/');
}

function jsonLines(value: unknown): string[] {
  return JSON.stringify(value, null, 2).split('\n').map(escapeForLog);
}
