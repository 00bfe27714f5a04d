import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { createRandom } from '../../../schema/game/random.ts';
import { loadDictionary } from '../../../schema/kinds/words/dictionary.ts';
import { graphOf, type Size } from '../../../schema/kinds/words/graph.ts';
import { drawLetter } from '../../../schema/kinds/words/letters.ts';
import { findBestWord } from '../../../schema/kinds/words/search.ts';
import type { Trie } from '../../../schema/kinds/words/trie.ts';
import { packagePath } from '../../package-path.ts';
import { readAsset } from '../../system/read-asset.ts';
import { readSourceWords } from '../build/word-sources.ts';
import { type Figure, mean, median, percentile } from './report.ts';
import { timed } from './timing.ts';
import { buildNestedTrie, searchNestedTrie } from './words/nested-trie.ts';

const STANDARD = { columns: 11, rows: 7 };
const BOARDS = 3000;
const WARM_UP = 200;

export async function run(): Promise<Figure[]> {
  const { trie, isBlocked } = await loadDictionary(readAsset);
  const words = (await readSourceWords()).filter((word) => !isBlocked(word));
  return [...standardBoards(trie, words), ...largeBoards(trie), ...(await dictionary(words.length))];
}

function standardBoards(trie: Trie, words: string[]): Figure[] {
  const nested = buildNestedTrie(words);
  const graph = graphOf(STANDARD);
  const boards = Array.from({ length: WARM_UP + BOARDS }, (_, seed) => lettersOf(STANDARD, seed));
  const ours = boards.map((letters) => timed(() => findBestWord(trie, graph, letters)?.points ?? 0));
  const plain = boards.map((letters) => timed(() => searchNestedTrie(nested, graph, letters)));
  const differing = ours.findIndex(([result], seed) => result !== plain[seed]?.[0]);
  if (differing >= 0) throw new Error(`The two searches disagree on the board of seed ${differing}.`);

  const times = ours.slice(WARM_UP).map(([, ms]) => ms);
  const average = mean(times);
  const p99 = percentile(times, 0.99);
  const plainAverage = mean(plain.slice(WARM_UP).map(([, ms]) => ms));
  return [
    {
      what: `Search Word, mean of ${BOARDS} boards of 11×7`,
      measured: `${average.toFixed(3)} ms`,
      target: { text: 'at most 0.5 ms', met: average <= 0.5 },
    },
    {
      what: 'Search Word, p99',
      measured: `${p99.toFixed(3)} ms`,
      target: { text: 'at most 1 ms', met: p99 <= 1 },
    },
    {
      what: 'Search Word beside a plain nested-object trie',
      measured: `${(plainAverage / average).toFixed(1)}× faster (${plainAverage.toFixed(3)} ms)`,
      target: { text: 'at least 3×', met: plainAverage / average >= 3 },
    },
  ];
}

function largeBoards(trie: Trie): Figure[] {
  const sides = [75, 150, 300];
  const times = sides.map((side) =>
    median(
      [1, 2, 3, 4, 5].map((seed) => {
        // A new size each time makes the graph a part of the work.
        graphOf(STANDARD);
        const size = { columns: side, rows: side };
        const letters = lettersOf(size, seed);
        return timed(() => findBestWord(trie, graphOf(size), letters))[1];
      }),
    ),
  );
  const perTile = times.map((ms, index) => (1000 * ms) / (sides[index] as number) ** 2);
  const largest = times.at(-1) as number;
  return [
    {
      what: 'Search Word on 300×300, with building the graph',
      measured: `${largest.toFixed(0)} ms`,
      target: { text: 'at most 1 s', met: largest <= 1000 },
    },
    {
      what: `Time a tile at ${sides.join(', ')} a side`,
      measured: `${perTile.map((time) => time.toFixed(2)).join(', ')} µs`,
      target: {
        text: 'linear (within 1.25× of the first)',
        met: Math.max(...perTile) <= 1.25 * (perTile[0] as number),
      },
    },
  ];
}

async function dictionary(words: number): Promise<Figure[]> {
  const kilobytes = gzipSync(await readAsset('words.trie')).length / 1000;
  const script = ['--import', 'tsx', 'tools/dev/bench/words/load-time.ts'];
  const ready = median(
    [1, 2, 3, 4, 5].map(() => Number(execFileSync(process.execPath, script, { cwd: packagePath('') }))),
  );
  return [
    {
      what: `Dictionary of ${words.toLocaleString('en')} words, compressed`,
      measured: `${kilobytes.toFixed(0)} kB`,
      target: { text: 'at most 320 kB', met: kilobytes <= 320 },
    },
    {
      what: 'Dictionary read, inflated and ready, in a new process',
      measured: `${ready.toFixed(0)} ms`,
      target: { text: 'at most 100 ms', met: ready <= 100 },
    },
  ];
}

function lettersOf({ columns, rows }: Size, seed: number): string {
  const random = createRandom(seed);
  return Array.from({ length: columns * rows }, () => drawLetter(random)).join('');
}
