import type { Command } from 'commander';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { examples } from '../terminal.ts';
import * as value from '../values.ts';

const kind = value.oneOf(KINDS, { sliding: 'slider', slide: 'slider', word: 'words', wordless: 'words' });

export function addMake(program: Command): void {
  program
    .command('make')
    .summary('turn pictures or word lists into puzzles')
    .description('Writes puzzles/<name>.puz and Images/<name>/ for each source.')
    .argument('[source...]', 'pictures, word lists, or folders of them')
    .option('--kind <kind>', KINDS.join(', '), kind, 'slider')
    .option('--name <name>', "the puzzle's file name (default: the source's)", value.nonEmpty)
    .option('--out <library>', 'the folder to write into (default: this one)', value.path)
    .option('--force', 'replace a puzzle of the same name')
    .option('--play', 'open the puzzle in the browser')
    .optionsGroup('Sliding tiles:')
    .option('--grid <n>', 'tiles a side, 2 to 4 (default: 4)', value.squareSide)
    .option('--size <px>', "a tile's side, 50 to 110 (default: 110)", value.squareSide)
    .option('--crop <crop>', 'centre (default), attention, contain, or LEFT,TOP,SIDE in pixels', value.crop)
    .option(
      '--extended',
      'a sharper picture, up to 10x10 and 512 px; the original Python game cannot read it',
    )
    .optionsGroup('Jigsaw and words:')
    .option(
      '--pieces <n>',
      'about how many jigsaw pieces, 4 to 5000 (default: 100)',
      value.wholeNumber('pieces', 'pcs'),
    )
    .option('--board <columnsxrows>', 'the size of a word board (default: 11x7)', value.board)
    .option('--seed <n>', "fixes a jigsaw's cut or a word game's letters", value.wholeNumber())
    .optionsGroup('Dedication (implies --extended):')
    .option('--title <text>', 'shown in place of the name')
    .option('--author <text>', 'who made the puzzle')
    .option('--credit <text>', "the picture's source and licence")
    .option('--message <text>', 'shown on finishing')
    .addHelpText(
      'after',
      examples(
        'make photo.jpg --grid 3 --play',
        'make holiday/ --extended --grid 5 --crop attention',
        'make dad.heic --kind jigsaw --pieces 100 --message "Our #1 dad"',
        'make spelling.txt --kind words --seed 7',
      ),
    )
    .action(async (sources, options) => (await import('../run/make.ts')).make(sources, options));
}
