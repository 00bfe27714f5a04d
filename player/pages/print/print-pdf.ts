import { InputError, UsageError } from '../../../schema/errors.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { KindPrintOptions } from '../../../schema/print/options.ts';
import { type Paper, readWidth } from '../../../schema/print/paper.ts';
import { startBooklet } from '../../../schema/print/pdf.ts';
import type { Printed } from '../../../schema/print/printer.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { browserPlatform } from '../../backend/canvas/pictures.ts';
import { backend } from '../../backend/connect.ts';
import { PlayerError } from '../../ui/errors.ts';
import { language } from '../../ui/language/messages.ts';
import { theme } from '../../ui/theme.ts';

export interface PrintChoices {
  paper: Paper;
  /** With its unit. Empty to fit one page. */
  width: string;
  options: KindPrintOptions;
}

/** The PDF that `print` writes, made in the page. */
export async function printPdf(
  { puzzle, id, imageUrl }: OpenedPuzzle,
  { paper, width, options }: PrintChoices,
): Promise<Printed & { file: File }> {
  const platform = browserPlatform((name) => backend.readAsset(name));
  async function read(url: string, path: string): Promise<Uint8Array> {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new PlayerError(coded('pictureMissingRetry'), path);
    return new Uint8Array(await response.arrayBuffer());
  }

  try {
    const booklet = await startBooklet(platform.readAsset);
    const logo = theme.peek()?.logo;
    const job = {
      puzzle,
      id,
      paper,
      options,
      width: width ? readWidth(width) : undefined,
      platform,
      readImage: (path: string) => read(imageUrl(path), path),
      language: language.peek(),
      brand: { title: backend.launch.title, logo: logo ? await read(logo, logo) : undefined },
    };
    const printed = await booklet.add(job);
    const bytes = new Uint8Array((await booklet.finish()).bytes);
    return {
      ...printed,
      file: new File([bytes], `${puzzleName(titleOf(puzzle))}.pdf`, { type: 'application/pdf' }),
    };
  } catch (error) {
    throw error instanceof InputError || error instanceof UsageError
      ? new PlayerError(error.reason, 'Print')
      : error;
  }
}
