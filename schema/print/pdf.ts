import * as fontkit from '@cantoo/fontkit';
import { PDFDocument, PrintScaling } from '@cantoo/pdf-lib';
import { InputError } from '../errors.ts';
import type { ReadAsset } from '../game/rules.ts';
import { factsOf } from '../kinds/kinds.ts';
import { type Coded, coded } from '../messages/coded.ts';
import { loadMessages } from '../messages/load.ts';
import { printable } from '../messages/wording.ts';
import { languageOf, titleOf } from '../puz/puzzle.ts';
import { PRINT_FONTS } from './fonts.ts';
import { bodyOf, drawFooter, drawHeading, pageSize } from './frame.ts';
import { embedCurves, embedImage } from './graphics.ts';
import type { Graphic, Pages, Printed, PrintJob } from './printer.ts';
import { type Fonts, PdfSheet } from './sheet.ts';

const MISSING_SHOWN = 8;

export interface Booklet {
  /** Adds a puzzle's pages. */
  add(job: PrintJob): Promise<Printed>;
  /** The same bytes for the same puzzles. */
  finish(): Promise<{ bytes: Uint8Array; pages: number }>;
}

export async function startBooklet(readAsset: ReadAsset): Promise<Booklet> {
  // With no dates in it, the file does not change from run to run.
  const document = await PDFDocument.create({ updateMetadata: false });
  document.registerFontkit(fontkit);
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  const missing = new Set<string>();
  const fonts = await embedFonts(document, readAsset, missing);
  const logos = new Map<Uint8Array, Graphic>();

  async function logoOf({ brand: { logo } = {}, platform }: PrintJob): Promise<Graphic | undefined> {
    if (logo && !logos.has(logo))
      logos.set(logo, await embedImage(document, logo, 'logo', platform.pictures));
    return logo && logos.get(logo);
  }

  return {
    async add(job): Promise<Printed> {
      const { label, loadPrinter } = factsOf(job.puzzle.kind);
      if (!loadPrinter)
        throw new InputError('notPrintable', `${label} has no printed form. Choose another puzzle.`);
      missing.clear();
      const title = fonts.keepKnown(titleOf(job.puzzle)).trim() || label;
      if (document.getPageCount() === 0) document.setTitle(titleOf(job.puzzle));
      const { summary, warnings } = await (await loadPrinter()).print(
        job,
        await pagesFor(job, title, await logoOf(job), document, fonts),
      );
      return { summary, warnings: [...warnings, ...warnOfMissing([...missing])] };
    },
    finish: async () => ({
      bytes: await document.save({ objectsPerTick: Infinity }),
      pages: document.getPageCount(),
    }),
  };
}

async function embedFonts(document: PDFDocument, readAsset: ReadAsset, missing: Set<string>): Promise<Fonts> {
  // Ligatures would make a word list harder to read and to search.
  const options = { subset: true, features: { liga: false, calt: false } };
  const regular = await document.embedFont(await readAsset(PRINT_FONTS.regular), options);
  const bold = await document.embedFont(await readAsset(PRINT_FONTS.bold), options);
  const known = new Set(regular.getCharacterSet());
  function keepKnown(text: string): string {
    const plain = text
      .normalize()
      .replace(/\s+/g, ' ')
      .replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, '');
    return [...plain]
      .filter((character) => known.has(character.codePointAt(0) as number) || !missing.add(character))
      .join('');
  }
  return { regular, bold, keepKnown };
}

async function pagesFor(
  job: PrintJob,
  title: string,
  logo: Graphic | undefined,
  document: PDFDocument,
  fonts: Fonts,
): Promise<Pages> {
  const { paper, puzzle, platform, language = languageOf(puzzle) } = job;
  const messages = await loadMessages(language);
  const text = messages.sheets;
  return {
    text,
    messages,
    widthOf: (given, { size, bold }) =>
      fonts[bold ? 'bold' : 'regular'].widthOfTextAtSize(fonts.keepKnown(given), size),
    bodySize: (sideways) => bodyOf(paper, sideways),
    lacks: (text) => [...text.normalize()].find((character) => fonts.keepKnown(character) === ''),
    add(heading): PdfSheet {
      const sheet = new PdfSheet(
        document,
        fonts,
        pageSize(paper, heading.sideways),
        bodyOf(paper, heading.sideways),
      );
      drawHeading(sheet, text, title, heading, { title: job.brand?.title, logo });
      drawFooter(sheet, text, paper, document.getPageCount(), puzzle.credit);
      return sheet;
    },
    image: async (path) => embedImage(document, await job.readImage(path), path, platform.pictures),
    curves: (paths, size) => embedCurves(document, paths, size),
  };
}

function warnOfMissing(characters: string[]): Coded[] {
  if (characters.length === 0) return [];
  const shown = characters.length > MISSING_SHOWN ? [...characters.slice(0, MISSING_SHOWN), '…'] : characters;
  return [coded('fontLacksOne', { character: printable(shown.join(' ')) })];
}
