import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPresent } from '../../system/files.ts';
import { notOurFile } from '../../system/output.ts';
import { withStaging } from '../../system/write.ts';
import { LINES_FILE, MAP_FILE, PIECES_FOLDER, type PieceMap } from './pieces.ts';

/** The map arrives last and leaves first, so a folder that has one has all that it lists. */
const ENTRIES = [PIECES_FOLDER, LINES_FILE, MAP_FILE];

const SYSTEM_FILES = ['.DS_Store', 'Thumbs.db', 'desktop.ini'];

/** Refuses a folder in which a cut would replace anything but an earlier cut. */
export function checkFolder(folder: string): void {
  const [taken] = ENTRIES.filter((entry) => isPresent(join(folder, entry)));
  if (!taken) return;
  const listed = filesOfEarlierCut(folder);
  const pieces = listed && taken === PIECES_FOLDER ? readdirSync(join(folder, taken)) : [];
  const stray = pieces.find(
    (name) => !listed?.has(`${PIECES_FOLDER}/${name}`) && !SYSTEM_FILES.includes(name),
  );
  if (!listed || stray) throw notOurFile(join(folder, taken, stray ?? ''));
}

function filesOfEarlierCut(folder: string): Set<string> | undefined {
  try {
    const { version, pieces }: PieceMap = JSON.parse(readFileSync(join(folder, MAP_FILE), 'utf8'));
    return version === 1 || version === 2 ? new Set(pieces.map(({ file }) => file)) : undefined;
  } catch {
    return undefined;
  }
}

/** Writes everything aside, then renames it into place. */
export function writeCut(folder: string, files: ReadonlyMap<string, Buffer | string>): Promise<void> {
  return withStaging(folder, (staging) => {
    mkdirSync(join(staging, PIECES_FOLDER));
    for (const [path, content] of files) writeFileSync(join(staging, path), content);
    const earlier = ENTRIES.filter((entry) => isPresent(join(folder, entry))).reverse();
    renameAll([
      ...earlier.map((entry): Move => [join(folder, entry), join(staging, `earlier-${entry}`)]),
      ...ENTRIES.map((entry): Move => [join(staging, entry), join(folder, entry)]),
    ]);
  });
}

type Move = [from: string, to: string];

/** All of the renames, or none. */
function renameAll([move, ...rest]: Move[]): void {
  if (!move) return;
  renameSync(move[0], move[1]);
  try {
    renameAll(rest);
  } catch (error) {
    renameSync(move[1], move[0]);
    throw error;
  }
}
