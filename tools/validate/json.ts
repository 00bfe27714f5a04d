import { type FileReport, jsonLines } from './report.ts';

export function formatJson(reports: readonly FileReport[]): string[] {
  const files = reports.map(({ path, valid, puzzle, diagnostics }) => ({ path, valid, puzzle, diagnostics }));
  return jsonLines({ files });
}
