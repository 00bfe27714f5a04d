import { cpSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import type { CardAnswer, PageAnswer, PuzzleAnswer } from '../../../schema/api/responses.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { packagePath } from '../../package-path.ts';
import { finishedJigsaw } from './games.ts';
import { get } from './libraries.ts';
import { inScratchFolder, peakIn, REPORT_PEAK } from './processes.ts';
import type { Figure } from './report.ts';
import { startOn } from './running.ts';

const SENDERS = 60;
const GAME_BYTES = 15e6;
const SAMPLE = 'picos-jigsaw';

/** The memory of a `serve` that gets more long games than it can hold. */
export async function run(): Promise<Figure[]> {
  return [
    await flood(`${SENDERS} legal 15 MB scores at once`, longGame, 200),
    await flood('as many of a million malformed moves', oddMoves, 422),
  ];
}

function flood(what: string, gameOf: (puzzle: JigsawPuzzle) => object, expected: number): Promise<Figure> {
  return inScratchFolder(async (library) => {
    for (const path of [`puzzles/${SAMPLE}.puz`, `Images/${SAMPLE}`])
      cpSync(packagePath(path), join(library, path), { recursive: true });
    const server = await startOn('serve', library, { NODE_OPTIONS: `--import=${REPORT_PEAK}` });
    const { url, authorization } = server;
    let statuses: number[];
    try {
      const { cards }: PageAnswer<CardAnswer> = JSON.parse(
        await get(`${url}api/my-puzzles`, { authorization }),
      );
      const { address, puzzle }: PuzzleAnswer = JSON.parse(
        await get(`${url}api/open?name=${cards[0]?.address}`),
      );
      const body = Buffer.from(JSON.stringify({ player: 'Ana', game: gameOf(puzzle as JigsawPuzzle) }));
      statuses = await Promise.all(
        Array.from({ length: SENDERS }, () => post(`${url}api/puzzles/${address}/scores`, body)),
      );
    } finally {
      await server.stop();
    }
    const judged = statuses.filter((status) => status !== 503);
    if (judged.length === 0 || judged.some((status) => status !== expected))
      throw new Error(`The scores were answered with ${statuses.join(', ')}.`);
    const megabytes = peakIn(server.output.stderr);
    return {
      what: `Peak memory, ${what}`,
      measured: `${megabytes.toFixed(0)} MB; ${judged.length} judged, ${SENDERS - judged.length} told to try again`,
      target: { text: 'under 1 GB', met: megabytes < 1000 },
    };
  });
}

/** The first piece is put in its place over and over, and then the others in theirs. */
function longGame(puzzle: JigsawPuzzle): object {
  const { start, moves } = finishedJigsaw(puzzle, 1000);
  const repeats = Math.floor(GAME_BYTES / `${JSON.stringify(moves[0])},`.length);
  return { start, moves: [...Array(repeats).fill(moves[0]), ...moves] };
}

/** Almost as many objects as a server will parse, each of a shape of its own. */
function oddMoves(): object {
  return { start: {}, moves: Array.from({ length: 999_000 }, (_, index) => ({ [`m${index}`]: 0 })) };
}

/** Not `fetch`, which would copy the body for each sender. */
function post(url: string, body: Buffer): Promise<number> {
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers: { 'content-type': 'application/json' } }, (response) => {
      resolve(response.resume().statusCode ?? 0);
    })
      .on('error', reject)
      .end(body);
  });
}
