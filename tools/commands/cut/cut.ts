import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { openPicture } from '../../picture/picture.ts';
import { checkArgument, checkOptions, WORK_OPTIONS, type WorkOptions } from '../../system/calls.ts';
import { fileSource } from '../../system/file-source.ts';
import { isFolder } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { checkOutsidePackage } from '../../system/write.ts';
import { pathOf } from '../targets.ts';
import { cutPieces, LINES_FILE, MAP_FILE, PIECES_FOLDER } from './pieces.ts';
import { checkFolder, writeCut } from './write.ts';

export interface CutFiles {
  count: number;
  /** The folder of PNGs. */
  pieces: string;
  /** The JSON file that says where each piece belongs. */
  map: string;
  /** The SVG file of the cut lines. */
  lines: string;
}

/** Writes the pieces of a jigsaw into the folder `out`, in place of any earlier cut there. */
export async function cut(
  jigsaw: string,
  options: WorkOptions & { out: string; force?: boolean },
): Promise<CutFiles> {
  checkArgument('jigsaw', jigsaw, 'a path');
  checkOptions(options, { out: 'a path', force: 'true or false', ...WORK_OPTIONS });
  const { out, force } = options;
  checkArgument('out', out, 'a path');
  checkOutsidePackage(out);
  const file = await pathOf(jigsaw);
  if (isFolder(file))
    throw new InputError('notAFile', `${file} is a folder. Name a jigsaw, or its .puz file.`);
  const { puzzle, library } = await openPuzzleFile(file);
  if (puzzle.kind !== 'jigsaw') {
    throw new InputError(
      'notAJigsaw',
      `${jigsaw} is not a jigsaw (it is ${factsOf(puzzle.kind).label}). Make one with --kind jigsaw.`,
    );
  }
  const picture = await openPicture(fileSource(join(library, puzzle.image), puzzle.image));
  try {
    if (!force) checkFolder(out);
    const pixels = await picture.render({ width: picture.width, height: picture.height, fit: 'fill' });
    await writeCut(out, await cutPieces(puzzle, pixels, options));
  } catch (error) {
    throw asInputError(`Cannot write to ${out}`, error);
  }
  const path = (name: string): string => join(out, name);
  return {
    count: puzzle.rows * puzzle.columns,
    pieces: path(PIECES_FOLDER),
    map: path(MAP_FILE),
    lines: path(LINES_FILE),
  };
}
