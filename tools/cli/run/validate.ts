import { formatGithub } from '../../validate/github.ts';
import { formatJson } from '../../validate/json.ts';
import { type Formatter, inert, reportOn } from '../../validate/report.ts';
import { formatSarif } from '../../validate/sarif.ts';
import { findTargets } from '../../validate/targets.ts';
import { formatText } from '../../validate/text.ts';
import { printError } from '../terminal.ts';

const formatters = {
  text: formatText,
  json: formatJson,
  github: formatGithub,
  sarif: formatSarif,
} satisfies Record<string, Formatter>;

interface ValidateOptions {
  format: keyof typeof formatters;
  strict?: boolean;
}

export async function validate(
  targets: string[],
  { format, strict = false }: ValidateOptions,
): Promise<void> {
  const { files, failures } = await findTargets(targets);
  const reports = await reportOn(files, strict);
  const lines = formatters[format](reports);
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
  for (const failure of failures) printError(inert(failure));
  if (failures.length > 0 || reports.some(({ valid }) => !valid)) process.exitCode = 1;
}
