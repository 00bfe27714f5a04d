import { CodedError, InputError } from '../../../schema/errors.ts';
import { type Coded, coded, inFile } from '../../../schema/messages/coded.ts';
import { checkPages, printSvg, startBooklet } from '../../../schema/print/booklet.ts';
import {
  type KindPrintOptions,
  type PrintChoices,
  printOptionsFor,
  readSettings,
} from '../../../schema/print/options.ts';
import type { PrintJob } from '../../../schema/print/printer.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { browserPlatform } from '../../backend/canvas/pictures.ts';
import { backend } from '../../backend/connect.ts';
import { PlayerError } from '../../errors.ts';
import { language } from '../../ui/language/messages.ts';
import { theme } from '../../ui/theme.ts';

export interface Order extends PrintChoices {
  paper: string;
  format: 'pdf' | 'svg';
  options: KindPrintOptions;
}

export interface PrintedFile {
  file: File;
  /** What it holds, any warnings, and how to print it. */
  remarks: Coded[];
}

/** The file that `print` writes, made in the page. */
export function printFile(opened: OpenedPuzzle, order: Order): Promise<PrintedFile> {
  return draw(opened, order).catch((error: unknown) => {
    throw error instanceof CodedError && !(error instanceof PlayerError)
      ? new PlayerError(error.reason, 'Print')
      : error;
  });
}

async function draw(opened: OpenedPuzzle, order: Order): Promise<PrintedFile> {
  const settings = readSettings(order, order.format);
  const platform = browserPlatform((name) => backend.readAsset(name));
  const { title, author } = backend.launch;
  const logo = theme.peek()?.logo;
  const brand = { title, author, logo: logo ? await readPicture(logo, logo) : undefined };
  const jobFor = ({ puzzle, id, imageUrl }: OpenedPuzzle): PrintJob => ({
    ...{ ...settings, puzzle, id, platform, brand },
    options: printOptionsFor(puzzle.kind, order.options),
    readImage: (path) => readPicture(imageUrl(path), path),
    language: language.peek(),
  });
  const name = `${puzzleName((order.book && (order.title || title)) || titleOf(opened.puzzle))}.${order.format}`;

  if (order.format === 'svg') {
    const { svg, summary, warnings, advice } = await printSvg(jobFor(opened));
    return {
      file: new File([svg], name, { type: 'image/svg+xml' }),
      remarks: [summary, ...warnings, ...advice],
    };
  }
  const booklet = await startBooklet(settings, platform.readAsset);
  const remarks: Coded[] = [];
  if (order.book) {
    for (const address of await addressesWith(opened.address)) {
      const one = address === opened.address ? opened : await backend.openPuzzle(address);
      const { warnings } = await booklet.add(jobFor(one)).catch((error: unknown) => {
        if (!(error instanceof InputError) || one === opened) throw error;
        return { warnings: [error.reason] };
      });
      remarks.push(...warnings.map((warning) => inFile(titleOf(one.puzzle), warning)));
    }
  } else {
    const { summary, warnings } = await booklet.add(jobFor(opened));
    remarks.push(summary, ...warnings);
  }
  const { bytes, advice } = await booklet.finish();
  return {
    file: new File([new Uint8Array(bytes)], name, { type: 'application/pdf' }),
    remarks: [...remarks, ...advice],
  };
}

/** This puzzle, and those that the gallery lets this visitor open: no closed door, and no hunt. */
async function addressesWith(own: string): Promise<string[]> {
  const addresses = new Set<string>();
  for (let page = 1, hasMore = true; hasMore; page++) {
    const listed = await backend.listPuzzles({ search: '', page });
    for (const card of listed.cards)
      if ('address' in card && card.count === undefined) addresses.add(card.address);
    checkPages(addresses.size);
    hasMore = listed.hasMore;
  }
  return [...addresses.add(own)];
}

async function readPicture(url: string, path: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new PlayerError(coded('pictureMissingRetry'), path);
  return new Uint8Array(await response.arrayBuffer());
}
