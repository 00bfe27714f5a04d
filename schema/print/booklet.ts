// Runs each puzzle's printer, and binds what they draw as a pack or a book, or writes it as an SVG.
import { InputError, UsageError } from '../errors.ts';
import type { ReadAsset } from '../game/rules.ts';
import type { Region } from '../images/pixels.ts';
import { factsOf } from '../kinds/kinds.ts';
import { type Coded, coded } from '../messages/coded.ts';
import { loadMessages } from '../messages/load.ts';
import { printable } from '../messages/wording.ts';
import { languageOf, titleOf } from '../puz/puzzle.ts';
import { bindBook, bookBody } from './book.ts';
import type { Drawn, Entry } from './frame.ts';
import { bindPack, packBody } from './pack.ts';
import { MM_AN_INCH } from './paper.ts';
import { PdfFile } from './pdf.ts';
import {
  type Graphic,
  type Pages,
  type Printed,
  type Printer,
  type PrintJob,
  type PrintSettings,
  SMALL_TEXT,
} from './printer.ts';
import { svgOf } from './svg.ts';
import { Typeface } from './typeface.ts';

const MOST_PAGES = 2000;
const MISSING_SHOWN = 8;
/** 5 points. Loose sheets need only be legible. */
const TINY_TEXT = 1.76;

export interface Booklet {
  /** Rejects with an InputError, and adds nothing, if this puzzle cannot be printed. */
  add(job: PrintJob): Promise<Printed>;
  /** Once a puzzle has been added. The same puzzles give the same bytes. */
  finish(): Promise<{ bytes: Uint8Array; pages: number; advice: Coded[] }>;
}

/** `pause` is awaited between short stretches of work, and can end it by rejecting. */
export async function startBooklet(
  settings: PrintSettings,
  readAsset: ReadAsset,
  pause?: () => Promise<void>,
): Promise<Booklet> {
  const { book, copies, answers } = settings;
  const typeface = await Typeface.load(readAsset);
  const file = await PdfFile.create(typeface, book !== undefined);
  const entries: Entry[] = [];
  const logos = new Map<Uint8Array, Graphic>();
  let leastPages = 0;

  async function logoOf({ brand: { logo } = {}, platform }: PrintJob): Promise<Graphic | undefined> {
    if (logo && !logos.has(logo)) logos.set(logo, await file.image(logo, 'logo', platform.pictures));
    return logo && logos.get(logo);
  }

  async function add(job: PrintJob): Promise<Printed> {
    const { puzzle, brand } = job;
    const printer = await printerOf(job);
    const { drawn, messages, summary, warnings } = await runPrinter(printer, job, typeface, file);
    if (answers === 'only' && !book && drawn.keys.length === 0) throw new InputError(coded('noAnswerKey'));
    leastPages +=
      copies *
      ((answers === 'only' ? 0 : drawn.leaves.length) + (answers === 'none' || book ? 0 : drawn.keys.length));
    checkPages(leastPages);

    const layouts: Entry['layouts'] = [drawn];
    if (copies > 1 && printer.otherLayouts) {
      for await (const other of printer.otherLayouts(job)) {
        await pause?.();
        layouts.push((await runPrinter(printer, { ...job, puzzle: other }, typeface, file)).drawn);
        if (layouts.length === copies) break;
      }
      if (layouts.length < copies) warnings.push(coded('fewLayouts', { layouts: layouts.length }));
    }
    const kindName = printer.nameIn(messages);
    entries.push({
      title: typeface.keepKnown(titleOf(puzzle)).trim() || kindName,
      kindName,
      credit: puzzle.credit,
      text: messages.sheets,
      brand: { ...brand, logo: await logoOf(job) },
      layouts,
    });
    const front = book && entries.length === 1 ? [book.title, book.author ?? brand?.author] : [];
    const others = [titleOf(puzzle), puzzle.credit, brand?.title, ...front];
    return { summary, warnings: [...warnings, ...proofread(drawn, others, job, typeface, file)] };
  }

  async function finish(): ReturnType<Booklet['finish']> {
    const bound = (book ? bindBook : bindPack)(entries as [Entry, ...Entry[]], settings, typeface);
    checkPages(bound.pages.length);
    for (const page of bound.pages) {
      await pause?.();
      file.addPage(page);
    }
    return { bytes: await file.save(bound), pages: bound.pages.length, advice: bound.advice };
  }

  return { add, finish };
}

/** A laser file where the kind has one, and otherwise a word puzzle's pages with no heading, for layout elsewhere. */
export async function printSvg(job: PrintJob): Promise<Printed & { svg: string; advice: Coded[] }> {
  const { puzzle, answers = 'none', platform, paper, width } = job;
  const printer = await printerOf(job);
  if (printer.laserFile) {
    if (answers === 'only') throw new InputError(coded('noAnswerKey'));
    return { ...(await printer.laserFile(job)), advice: [coded('laserOrder')] };
  }
  const { source, label } = factsOf(puzzle.kind);
  if (source === 'picture')
    throw new InputError('noLaserFile', `${label} has no laser file, or other SVG. Print it to a .pdf file.`);
  const typeface = await Typeface.load(platform.readAsset);
  const file = await PdfFile.create(typeface, false);
  const { drawn, summary, warnings } = await runPrinter(printer, job, typeface, file);
  const leaves = [...(answers === 'only' ? [] : drawn.leaves), ...(answers === 'none' ? [] : drawn.keys)];
  return {
    svg: svgOf({ title: titleOf(puzzle), leaves, room: packBody(paper), width }, typeface),
    summary,
    warnings: [...warnings, ...proofread(drawn, [], job, typeface, file)],
    advice: [],
  };
}

export function checkPages(count: number): void {
  if (count > MOST_PAGES) throw new UsageError(coded('tooManyPages', { most: MOST_PAGES }));
}

async function printerOf({ puzzle }: PrintJob): Promise<Printer> {
  const { label, loadPrinter } = factsOf(puzzle.kind);
  if (!loadPrinter)
    throw new InputError('notPrintable', `${label} has no printed form. Choose another puzzle.`);
  return loadPrinter();
}

function bodyOf({ paper, book }: PrintSettings, sideways = false): Region {
  return book ? bookBody(paper) : packBody(paper, sideways);
}

async function runPrinter(
  printer: Printer,
  job: PrintJob,
  typeface: Typeface,
  file: PdfFile,
): Promise<Printed & Pick<Pages, 'messages'> & { drawn: Drawn }> {
  const { puzzle, platform, language = languageOf(puzzle) } = job;
  const messages = await loadMessages(language);
  const drawn: Drawn = { leaves: [], keys: [], solutions: [] };
  const printed = await printer.print(job, {
    text: messages.sheets,
    messages,
    bodySize: (sideways) => bodyOf(job, sideways),
    widthOf: (text, style) => typeface.widthOf(text, style),
    wrap: (text, width, style) => typeface.wrap(text, width, style),
    lacks: (text) => typeface.missingFrom(text)[0],
    add: (leaf) => drawn[leaf.isKey ? 'keys' : 'leaves'].push(leaf),
    addSolution: (solution) => drawn.solutions.push(solution),
    image: async (path) => file.image(await job.readImage(path), path, platform.pictures),
    curves: (paths, size) => file.curves(paths, size),
  });
  return { ...printed, messages, drawn };
}

/** Draws a puzzle's pages once on trial, to warn of characters that are left out and of text that is too small. */
function proofread(
  { leaves }: Drawn,
  otherTexts: (string | undefined)[],
  settings: PrintSettings,
  typeface: Typeface,
  file: PdfFile,
): Coded[] {
  const texts = leaves.flatMap(({ sideways, isCutOut, draw }) => {
    const sheet = file.draft(bodyOf(settings, sideways));
    if (!isCutOut) draw(sheet);
    return sheet.texts;
  });
  const all = [...otherTexts, ...leaves.map(({ caption }) => caption), ...texts.map(({ text }) => text)];
  const missing = [...new Set(typeface.missingFrom(all.join(' ')))];
  const shown = missing.length > MISSING_SHOWN ? [...missing.slice(0, MISSING_SHOWN), '…'] : missing;
  const smallest = texts.reduce((least, { size }) => Math.min(least, size), Infinity);
  const points = Math.floor((smallest * 720) / MM_AN_INCH) / 10;
  return [
    ...(missing.length > 0 ? [coded('fontLacksOne', { character: printable(shown.join(' ')) })] : []),
    ...(smallest < (settings.book ? SMALL_TEXT : TINY_TEXT) ? [coded('smallText', { points })] : []),
  ];
}
