import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { isError } from '../../../schema/diagnostic.ts';
import { counted, listOf, printable } from '../../../schema/messages/wording.ts';
import type { BuildReport } from '../../manifest/build.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { examples, paint, printWarning } from '../../system/terminal.ts';
import { reportFailure } from '../failure.ts';
import { interruptible, progressBar } from '../progress.ts';
import type { FORMATS } from '../reports/formats.ts';
import * as value from '../values.ts';

interface BuildFlags {
  check?: boolean;
  watch?: boolean;
  format: keyof typeof FORMATS;
}

const NAMED = 3;

export function addBuild(program: Command): void {
  program
    .command('build')
    .summary('make the puzzles that puzzles.yaml lists')
    .description(
      'Makes the puzzles that have changed, and removes those that it built and are no longer listed.',
    )
    .argument('[manifest]', 'the manifest, or its folder', value.path, 'puzzles.yaml')
    .option('--check', 'write nothing, and exit 1 if a puzzle is out of date')
    .option('--watch', 'build again whenever the manifest or a source changes')
    .option(
      '--format <format>',
      'text, json, github or sarif',
      value.oneOf(['text', 'json', 'github', 'sarif']),
      'text',
    )
    .addHelpText('after', examples('build', 'build --watch', 'build --check --format github'))
    .action(run);
}

async function run(typed: string, flags: BuildFlags): Promise<void> {
  // sharp works on libuv's threads, which are four unless this is set before their first use.
  process.env.UV_THREADPOOL_SIZE ??= String(Math.max(4, availableParallelism() + 1));
  const path = await (await import('../../manifest/build.ts')).findManifest(typed);
  await interruptible(async (signal) => {
    if (!flags.watch) {
      if (!(await buildAndPrint(path, flags, signal))) process.exitCode = 1;
      return;
    }
    const { watchManifest } = await import('../../manifest/watch.ts');
    async function rebuild(): Promise<void> {
      await buildAndPrint(path, flags, signal).catch(
        (error: unknown) => signal.aborted || reportFailure(error),
      );
      if (!signal.aborted) process.stderr.write('Watching for changes. Ctrl+C stops.\n');
    }
    await watchManifest(path, rebuild, signal);
  });
}

/** Resolves to whether all is well. */
async function buildAndPrint(path: string, flags: BuildFlags, signal: AbortSignal): Promise<boolean> {
  const { buildAndReport } = await import('../../manifest/build.ts');
  const { check, format } = flags;
  const isForPeople = format === 'text' || format === 'github';
  const bar = progressBar(process.stderr);
  const report = await buildAndReport(path, {
    check,
    signal,
    onProgress({ made, ...progress }): void {
      bar.hide();
      made?.warnings.forEach(printWarning);
      if (made && isForPeople)
        console.log(`${paint('green', 'Made', process.stdout)} ${printable(typedPath(made.path))}`);
      bar.show(progress);
    },
  }).finally(() => {
    bar.hide();
    if (signal.aborted) process.stderr.write('Stopped. The next build goes on from here.\n');
  });

  const { diagnostics, lines, removed, warnings } = report;
  const valid = !diagnostics.some(isError);
  warnings.forEach(printWarning);
  if (isForPeople) for (const name of removed) console.log(`Removed ${name}`);
  if (diagnostics.length > 0 || !isForPeople) {
    const { FORMATS } = await import('../reports/formats.ts');
    console.log(FORMATS[format]([{ path, valid, puzzle: null, diagnostics, lines }]).join('\n'));
  }
  if (isForPeople) printSummary(path, report, valid, flags);
  return valid;
}

function printSummary(path: string, report: BuildReport, valid: boolean, { watch }: BuildFlags): void {
  const { made, removed, unchanged } = report;
  const { absent } = report;
  if (valid && absent.length > 0) {
    const names = listOf(absent.length > NAMED ? [...absent.slice(0, NAMED), 'more'] : absent, 'and');
    console.log(
      `Kept ${counted(absent.length, 'puzzle')} without the original, which is not on this computer: ${printable(names)}`,
    );
  }
  if (made.length + removed.length === 0) {
    if (valid) console.log(`Up to date: ${counted(unchanged.length, 'puzzle')}.`);
    return;
  }
  const removals = removed.length > 0 ? `, removed ${removed.length}` : '';
  console.log(`Made ${counted(made.length, 'puzzle')}${removals}; ${unchanged.length} unchanged.`);
  if (valid && !watch && made.length > 0)
    console.log(`Play: ${paint('bold', commandLine('play', typedPath(dirname(path))), process.stdout)}`);
}
