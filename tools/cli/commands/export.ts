import type { Command } from 'commander';
import { EXCHANGE_EXTENSIONS } from '../../../schema/kinds/kinds.ts';
import { counted, listOf, printable } from '../../../schema/messages/wording.ts';
import type { ExportOptions } from '../../commands/export/export.ts';
import { examples, notePassedOver } from '../../system/terminal.ts';
import { interruptible } from '../progress.ts';
import * as value from '../values.ts';

const ADVICE = {
  gift: 'Send it by mail or chat: it opens with a double-click, and needs no internet.',
  zip: "Open it with the player's Load button, or unzip it as a library.",
  scorm:
    'Upload it, still zipped, as a SCORM package in Moodle, Canvas or the like. Each pupil gets a grade out of 100.',
  exchange: 'Other programs open it, and "puzzle-tools make" reads it back.',
  'static-site': 'Copy the folder to any web host. Over HTTPS it installs as an app and works offline.',
};

export function addExport(program: Command): void {
  program
    .command('export')
    .summary('pack puzzles to share')
    .description('Packs puzzles as a static site, as one HTML file that plays offline, or as a zip.')
    .argument('[puzzle...]', `${value.PUZZLES} (default: this folder)`)
    .requiredOption(
      '--out <path>',
      `FOLDER, or a FILE that ends in ${listOf(['.html', '.zip', ...EXCHANGE_EXTENSIONS], 'or')}`,
      value.path,
    )
    .option('--maker', 'let visitors to a static site make puzzles, with no server')
    .option('--scorm', 'make the zip a SCORM 1.2 package, which reports grades to Moodle or Canvas')
    .option('--url <address>', 'where the site is, for previews of its links and for opening a gift')
    .option('--force', 'replace files that puzzle-tools did not write')
    .addHelpText(
      'after',
      examples(
        'export photo --out gift.html',
        'export --out site',
        'export --maker --out site',
        'export --scorm --out lesson.zip',
      ),
    )
    .action(run);
}

async function run(typed: string[], options: ExportOptions): Promise<void> {
  const { exportPuzzles } = await import('../../commands/export/export.ts');
  const { out, maker } = options;
  const targets = typed.length > 0 ? typed : ['.'];
  const { format, count, bytes, passedOver } = await interruptible((signal) =>
    exportPuzzles(targets, { ...options, signal }),
  );
  notePassedOver(passedOver);
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const [puzzles, place] = [counted(count, 'puzzle'), printable(out)];
  const summary = maker
    ? `Exported the puzzle maker and ${puzzles} to ${place} (${size}).`
    : `Exported ${puzzles} to ${place} (${size}).`;
  console.log(`${summary}\n${ADVICE[format]}`);
}
