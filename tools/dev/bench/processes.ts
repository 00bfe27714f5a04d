import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../package-path.ts';
import { removeFolder } from '../../system/files.ts';
import { median, timed } from './report.ts';

export interface Command {
  program: string;
  args: string[];
  input?: string;
  env?: Record<string, string>;
}

/** Linux counts a parent's memory into a child's `maxRSS`, so there the peak comes from /proc. */
export const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => {
    const peak = process.platform === 'linux' && readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\\s*(\\d+)/)[1];
    writeSync(2, '\\npeak ' + (peak || process.resourceUsage().maxRSS));
  });`)}`;

/** The built CLI with these arguments. */
export function cli(...args: string[]): Command {
  return { program: process.execPath, args: [packagePath('dist/cli.cjs'), ...args] };
}

/** The least that any Node program does with a photo: load sharp, and decode it at the size of a board. */
export function decodeOnly(jpeg: string): Command {
  const sharp = JSON.stringify(createRequire(import.meta.url).resolve('sharp'));
  const script = `require(${sharp})(process.argv[1]).resize(392, 392).raw().toBuffer()`;
  return { program: process.execPath, args: ['-e', script, jpeg] };
}

/** Gives `work` an empty folder, and removes it afterwards. */
export async function inScratchFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-tools-bench-'));
  try {
    return await work(folder);
  } finally {
    removeFolder(folder);
  }
}

/** Runs a command to its end and returns its stderr. A failure throws, so that it is never timed as a success. */
export function runIn(cwd: string, { program, args, input, env }: Command): string {
  const run = spawnSync(program, args, { cwd, input, env: { ...process.env, ...env }, encoding: 'utf8' });
  if (run.status !== 0) throw new Error(`${program} failed: ${run.error?.message ?? run.stderr}`);
  return run.stderr;
}

/**
 * The median milliseconds of each whole process, every run in a new empty folder.
 * The commands take turns, so a busy spell slows them alike, and a first round only fills the disk cache.
 */
export async function timeInTurns<Name extends string>(
  commands: Record<Name, Command>,
  rounds: number,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { command, times } of runs) {
      const [, time] = await inScratchFolder((folder) => timed(() => runIn(folder, command)));
      if (round > 0) times.push(time);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** The most resident memory, in MB, that a Node command holds when run in an empty folder. */
export function peakMegabytes(command: Command): Promise<number> {
  return inScratchFolder((folder) => {
    return peakIn(runIn(folder, { ...command, args: ['--import', REPORT_PEAK, ...command.args] }));
  });
}

/** The megabytes that `REPORT_PEAK` wrote at the end of a process's stderr. */
export function peakIn(stderr: string): number {
  return (Number(stderr.match(/peak (\d+)$/)?.[1]) * 1024) / 1e6;
}
