import type { Command } from 'commander';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';

export function addExport(program: Command): void {
  program
    .command('export')
    .summary('pack puzzles to share')
    .description('Packs puzzles as a static website, as one HTML file that plays offline, or as a zip.')
    .argument('[library...]', 'folders of puzzles, or .puz files (default: this folder)')
    .requiredOption('--out <path>', 'FOLDER, FILE.html or FILE.zip', value.path)
    .addHelpText('after', examples('export puzzles/photo.puz --out gift.html', 'export --out site'))
    .action(async (targets, options) => (await import('../run/export.ts')).exportPuzzles(targets, options));
}
