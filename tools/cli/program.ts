#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { KINDS } from '../../schema/kinds/kinds.ts';
import { reportFailure, watchOutput } from './failure.ts';
import { printError } from './terminal.ts';
import * as value from './values.ts';

const launcher = process.env.PUZZLE_TOOLS_COMMAND || 'puzzle-tools';

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${launcher} ${line}`).join('\n')}`;
}

const program = new Command('puzzle-tools')
  .description(description)
  .version(version, '-v, --version', 'print the version')
  .helpOption('-h, --help', 'show help')
  .helpCommand('help [command]', 'show help for a command')
  .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '').trimEnd()) })
  .showHelpAfterError('Add --help to see the options and examples.')
  .addHelpText('after', examples('make photo.jpg --grid 3 --play', 'play', 'help make'))
  .exitOverride();

const kind = value.oneOf(KINDS, { sliding: 'slider', slide: 'slider', word: 'words', wordless: 'words' });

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
  .option('--extended', 'a sharper picture, up to 10x10 and 512 px; the original Python game cannot read it')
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
  .action(async (sources, options) => (await import('./commands/make.ts')).make(sources, options));

program
  .command('validate')
  .summary('check .puz files and their images')
  .description('Reports every fault of each .puz file. Exits 1 on an error, or when nothing matches.')
  .argument('[file...]', 'files, folders or globs (default: the puzzles in this folder)')
  .option(
    '--format <format>',
    'text, json, github or sarif',
    value.oneOf(['text', 'json', 'github', 'sarif']),
    'text',
  )
  .option('--strict', 'fail on warnings too')
  .addHelpText('after', examples('validate', 'validate "class/**/*.puz" --strict --format github'))
  .action(async (targets, options) => (await import('./commands/validate.ts')).validate(targets, options));

program
  .command('play')
  .summary('play in the browser')
  .description(
    'Opens the player on this computer only. With no puzzles in the library it offers the samples.',
  )
  .argument('[library]', 'a folder of puzzles, or one .puz file (default: this folder)', value.path)
  .option('--port <n>', 'the port (default: 5001, or the next free one)', value.port)
  .option('--no-open', 'print the address without opening a browser')
  .addHelpText('after', examples('play', 'play puzzles/photo.puz'))
  .action(async (target, options) => (await import('./commands/play.ts')).play(target, options));

program
  .command('solve')
  .summary('solve a sliding board')
  .description('Prints the moves that solve a sliding board. A letter is the way that the tile moves.')
  .argument('[board...]', 'rows divided by /, with 0 for the blank')
  .option('--file <boards>', 'a file of boards, one a line; - reads standard input', value.path)
  .option('--format <format>', 'text or json', value.oneOf(['text', 'json']), 'text')
  .addHelpText('after', examples('solve "8 6 7/2 5 4/3 0 1"', 'solve --file boards.txt --format json'))
  .action(async (board, options) => (await import('./commands/solve.ts')).solve(board, options));

program
  .command('export')
  .summary('pack puzzles to share')
  .description('Packs puzzles as a static website, as one HTML file that plays offline, or as a zip.')
  .argument('[library...]', 'folders of puzzles, or .puz files (default: this folder)')
  .requiredOption('--out <path>', 'FOLDER, FILE.html or FILE.zip', value.path)
  .addHelpText('after', examples('export puzzles/photo.puz --out gift.html', 'export --out site'))
  .action(async (targets, options) => (await import('./commands/export.ts')).exportPuzzles(targets, options));

program
  .command('cut')
  .summary("write a jigsaw's pieces as files")
  .description('Writes each piece as a PNG, a JSON map of the pieces, and an SVG of the cut lines.')
  .argument('<jigsaw>', "a jigsaw's .puz file", value.path)
  .requiredOption('--out <folder>', 'the folder to write into', value.path)
  .addHelpText('after', examples('cut puzzles/photo.puz --out pieces'))
  .action(async (file, options) => (await import('./commands/cut.ts')).cut(file, options));

program
  .command('serve')
  .summary('host a library for other people')
  .description('Runs a puzzle site for a family, a class or a club.')
  .argument('[library]', 'a folder of puzzles (default: this one)', value.path)
  .option('--host <host>', 'the address to listen on (default: 0.0.0.0, every IPv4 address)', value.nonEmpty)
  .option('--port <n>', 'the port (default: 5001, or the next free one)', value.port)
  .addHelpText('after', examples('serve', 'serve class-puzzles --port 8080'))
  .action(async (library, options) => (await import('./commands/serve.ts')).serve(library, options));

watchOutput();
const args = process.argv.slice(2);
program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' }).catch((error: unknown) => {
  process.exitCode = reportFailure(error);
});
