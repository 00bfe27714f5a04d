import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { CODES, type Diagnostic } from '../../schema/puz/diagnostic.ts';
import { repositoryPath } from './github.ts';
import { type FileReport, jsonLines } from './report.ts';

/** SARIF 2.1.0, for code scanning and for editors. */
export function formatSarif(reports: readonly FileReport[]): string[] {
  const rules = Object.entries(CODES).map(([id, [level, text]]) => ({
    id,
    shortDescription: { text },
    defaultConfiguration: { level },
  }));
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules } },
    columnKind: 'utf16CodeUnits',
    results: reports.flatMap(({ path, diagnostics }) => diagnostics.map((found) => resultOf(path, found))),
  };
  return jsonLines({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  });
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
