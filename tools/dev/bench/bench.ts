import { availableParallelism, cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { glob } from 'tinyglobby';
import { packagePath } from '../../package-path.ts';
import { type BenchOptions, type Figure, formatFigures } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { photos: { type: 'string' }, boards: { type: 'string' } },
});
const options: BenchOptions = {
  photos: values.photos && resolve(values.photos),
  boards: values.boards && resolve(values.boards),
};

const files = await glob('*.bench.ts', { cwd: packagePath('tools/dev/bench') });
const areas = files.map((file) => basename(file, '.bench.ts')).sort();
const unknown = positionals.find((area) => !areas.includes(area));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${areas.join(', ')}.`);
  process.exit(2);
}

// It adds about 40 ms to every Node start, and none to a peer's.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const area of positionals.length > 0 ? positionals : areas) {
  const url = pathToFileURL(packagePath(`tools/dev/bench/${area}.bench.ts`));
  const { run }: { run(options: BenchOptions): Promise<Figure[]> } = await import(url.href);
  console.log(`\n## ${area}\n\n${formatFigures(await run(options))}`);
}
