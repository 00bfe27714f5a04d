import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { printable } from '../../../schema/text/wording.ts';
import { cutPieces, LINES_FILE, MAP_FILE, PIECES_FOLDER } from '../../cut/pieces.ts';
import { checkFolder, writeCut } from '../../cut/write.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { statTarget } from '../../library/target.ts';
import { checkOutsidePackage } from '../../library/writable.ts';
import { openPicture } from '../../picture/picture.ts';
import { fileSource } from '../../system/file-source.ts';
import { blame } from '../../system/system-error.ts';

export async function cut(file: string, { out }: { out: string }): Promise<void> {
  checkOutsidePackage(out);
  if ((await statTarget(file)).isDirectory())
    throw new InputError(`${file} is a folder. Name a jigsaw's .puz file.`);
  const { puzzle, library } = await openPuzzleFile(file);
  if (puzzle.kind !== 'jigsaw') {
    throw new InputError(
      `${file} is not a jigsaw (it is ${factsOf(puzzle.kind).label}). Make one with --kind jigsaw.`,
    );
  }
  const picture = await openPicture(fileSource(join(library, puzzle.image), puzzle.image));
  try {
    checkFolder(out);
    await writeCut(
      out,
      await cutPieces(
        puzzle,
        await picture.render({ width: picture.width, height: picture.height, fit: 'fill' }),
      ),
    );
  } catch (error) {
    throw blame(`Cannot write to ${out}`, error);
  }
  const [pieces, map, lines] = [PIECES_FOLDER, MAP_FILE, LINES_FILE].map((name) =>
    printable(join(out, name)),
  );
  console.log(
    `Cut ${puzzle.rows * puzzle.columns} pieces into ${pieces}, with the map ${map} and the lines ${lines}`,
  );
}
