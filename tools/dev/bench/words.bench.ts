import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { createRandom } from '../../../schema/game/random.ts';
import { graphOf, type Size } from '../../../schema/kinds/words/graph.ts';
import { findBestWord } from '../../../schema/kinds/words/search.ts';
import { DICTIONARY_FILES } from '../../../schema/lists/alphabet.ts';
import { loadDictionary } from '../../../schema/lists/dictionary.ts';
import { hideWords } from '../../../schema/lists/hide-words.ts';
import { drawLetter, ENGLISH } from '../../../schema/lists/letters.ts';
import type { Trie } from '../../../schema/lists/trie.ts';
import { packagePath } from '../../package-path.ts';
import { readAsset } from '../../system/read-asset.ts';
import { readSourceWords } from '../build/word-sources.ts';
import { type Figure, mean, median, type Peer, percentile, ratio, timed } from './report.ts';
import { buildNestedTrie, searchNestedTrie } from './words/nested-trie.ts';

const STANDARD = { columns: 11, rows: 7 };
const BOARDS = 3000;
const PEER = 'a nested-object trie';
const WARM_UP = 200;

export async function run(): Promise<Figure[]> {
  const { isBlocked } = await loadDictionary(readAsset);
  const trie = await trieOf('en');
  const words = (await readSourceWords()).filter((word) => !isBlocked(word));
  const { figures, perTile } = standardBoards(trie, words);
  return [
    ...figures,
    ...largeBoards(trie, perTile),
    ...(await dictionary(words)),
    ...(await otherLanguages(trie)),
    await wordSearches(),
  ];
}

function standardBoards(trie: Trie, words: string[]): { figures: Figure[]; perTile: number } {
  const nested = buildNestedTrie(words);
  const graph = graphOf(STANDARD);
  const boards = Array.from({ length: WARM_UP + BOARDS }, (_, seed) => lettersOf(STANDARD, seed));
  const ours = boards.map((letters) => timed(() => findBestWord(trie, graph, letters)?.points ?? 0));
  const plain = boards.map((letters) => timed(() => searchNestedTrie(nested, graph, letters)));
  const differing = ours.findIndex(([result], seed) => result !== plain[seed]?.[0]);
  if (differing >= 0) throw new Error(`The two searches disagree on the board of seed ${differing}.`);

  const times = ours.slice(WARM_UP).map(([, time]) => time);
  const peer: Peer = { name: PEER, time: mean(plain.slice(WARM_UP).map(([, time]) => time)) };
  const figures = [
    ratio('The Search Word on the standard board, mean', mean(times), peer, 0.33),
    ratio('The Search Word on the standard board, p99', percentile(times, 0.99), peer, 0.78),
  ];
  return { figures, perTile: peer.time / graph.length };
}

function largeBoards(trie: Trie, peerPerTile: number): Figure[] {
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
  const perTile = times.map((time, index) => (1000 * time) / (sides[index] as number) ** 2);
  const peer = { name: `${PEER} at its pace a tile`, time: peerPerTile * 300 ** 2 };
  return [
    ratio('The Search Word on 300×300, with building the graph', times.at(-1) as number, peer, 0.67),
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

async function dictionary(words: string[]): Promise<Figure[]> {
  const kilobytes = gzipSync(await readAsset('words.trie')).length / 1000;
  const script = ['--import', 'tsx', 'tools/dev/bench/words/load-time.ts'];
  const rounds = [1, 2, 3, 4, 5].map(() => ({
    ready: Number(execFileSync(process.execPath, script, { cwd: packagePath('') })),
    built: timed(() => buildNestedTrie(words))[1],
  }));
  const ready = median(rounds.map((round) => round.ready));
  const peer = { name: `building ${PEER}`, time: median(rounds.map(({ built }) => built)) };
  return [
    {
      what: `Dictionary of ${words.length.toLocaleString('en')} words, compressed`,
      measured: `${kilobytes.toFixed(0)} kB`,
      target: { text: 'at most 320 kB', met: kilobytes <= 320 },
    },
    ratio('The dictionary read and ready, in a new process', ready, peer, 0.85),
  ];
}

async function otherLanguages(english: Trie): Promise<Figure[]> {
  const graph = graphOf(STANDARD);
  const timeOn = (trie: Trie, seed: number): number => {
    const letters = lettersOf(STANDARD, seed, trie.alphabet);
    return timed(() => findBestWord(trie, graph, letters))[1];
  };
  const figures: Figure[] = [];
  for (const [language, file] of Object.entries(DICTIONARY_FILES).filter(([language]) => language !== 'en')) {
    const trie = await trieOf(language);
    const rounds = Array.from({ length: BOARDS }, (_, seed) => ({
      own: timeOn(trie, seed),
      peer: timeOn(english, seed),
    }));
    const peer = { name: 'in English', time: mean(rounds.map((round) => round.peer)) };
    const kilobytes = gzipSync(await readAsset(file)).length / 1000;
    figures.push(
      ratio(`The Search Word in "${language}", mean`, mean(rounds.map(({ own }) => own)), peer, 2),
      {
        what: `The dictionary of "${language}", compressed`,
        measured: `${kilobytes.toFixed(0)} kB`,
        target: { text: 'at most 320 kB', met: kilobytes <= 320 },
      },
    );
  }
  return figures;
}

async function trieOf(language: string): Promise<Trie> {
  return (await loadDictionary(readAsset, language)).trie as Trie;
}

function lettersOf({ columns, rows }: Size, seed: number, alphabet = ENGLISH): string {
  const random = createRandom(seed);
  return Array.from({ length: columns * rows }, () => drawLetter(random, alphabet)).join('');
}

async function wordSearches(): Promise<Figure> {
  const english = await loadDictionary(readAsset);
  const random = createRandom(1);
  const word = (): string => Array.from({ length: 30 }, () => drawLetter(random, ENGLISH)).join('');
  const timeOf = (count: number): number => {
    const words = Array.from({ length: count }, word);
    return timed(() => hideWords(words, 'hard', english, random))[1];
  };
  timeOf(50);
  return ratio('Hiding 500 words of 30 letters', timeOf(500), { name: '50 of them', time: timeOf(50) }, 12);
}
