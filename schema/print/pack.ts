// Loose sheets for a printer at home or at school: each pupil's pages in turn, and then all the answers.
import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { coded } from '../messages/coded.ts';
import {
  type Bound,
  type Drawn,
  drawCaption,
  drawTitle,
  type Entry,
  fitted,
  HEADING_HEIGHT,
  type Page,
} from './frame.ts';
import { MM_AN_INCH, type Paper } from './paper.ts';
import { INK, type Leaf, MUTED, type PrintSettings, type Sheet, type SheetText } from './printer.ts';
import type { Typeface } from './typeface.ts';

/** More than any printer's own unprintable edge. */
const MARGIN = 12;
const FOOTER_HEIGHT = 13;
const LOGO_BOX = { width: 24, height: 7 };
/** Shares of the body's width. */
const NAME_LINE = 1 / 3;
const BRAND = 0.3;

const RULERS = {
  mm: { length: 50, ticks: 10, long: 2 },
  in: { length: 2 * MM_AN_INCH, ticks: 8, long: 4 },
};

interface Slot {
  entry: Entry;
  leaf: Leaf;
  /** From 1, if there are several. */
  copy?: number;
}

function pageSize({ width, height }: Size, sideways = false): Size {
  return sideways ? { width: height, height: width } : { width, height };
}

export function packBody(paper: Paper, sideways = false): Region {
  const { width, height } = pageSize(paper, sideways);
  const top = MARGIN + HEADING_HEIGHT;
  return { left: MARGIN, top, width: width - 2 * MARGIN, height: height - top - MARGIN - FOOTER_HEIGHT };
}

export function bindPack(entries: [Entry, ...Entry[]], settings: PrintSettings, typeface: Typeface): Bound {
  const { paper, copies, answers = 'end' } = settings;
  const copiesOf = (part: 'leaves' | 'keys'): Slot[][] =>
    Array.from({ length: copies }, (_, index) =>
      entries.flatMap((entry) =>
        (entry.layouts[index % entry.layouts.length] as Drawn)[part].map((leaf) => ({
          entry,
          leaf,
          copy: copies > 1 ? index + 1 : undefined,
        })),
      ),
    );
  const handouts = answers === 'only' ? [] : copiesOf('leaves');
  const keys = answers === 'none' ? [] : copiesOf('keys').flat();
  // Handouts of one page are printed on one side, or every second page would be blank.
  const areSinglePages = copies > 1 && handouts.every(({ length }) => length === 1);

  // Printed on both sides, no sheet is then shared by two pupils, or by a pupil and an answer.
  const slots: (Slot | undefined)[] = [];
  function startSheet(): void {
    if (slots.length % 2 === 1) slots.push(undefined);
  }
  for (const handout of handouts) {
    if (!areSinglePages) startSheet();
    slots.push(...handout);
  }
  if (keys.length > 0) startSheet();
  const firstKey = slots.length + 1;
  slots.push(...keys);

  const leaves = handouts.flat().map(({ leaf }) => leaf);
  const isOneSided = leaves.length > 0 && (areSinglePages || leaves.some(({ isCutOut }) => isCutOut));
  const [{ title, brand }] = entries;
  return {
    pages: slots.map((slot, index): Page => {
      const { sideways } = slot?.leaf ?? {};
      return {
        size: pageSize(paper, sideways),
        body: packBody(paper, sideways),
        draw(sheet): void {
          if (!slot) return;
          drawHeading(sheet, slot, typeface);
          const label = slot.copy ? slot.entry.text.copyOf({ copy: slot.copy, copies }) : String(index + 1);
          drawFooter(sheet, slot, label, paper, typeface);
          slot.leaf.draw(sheet);
        },
      };
    }),
    title: (entries.length > 1 && brand.title) || title,
    isOneSided,
    advice: [
      ...(leaves.some(({ isTrueSize }) => isTrueSize) ? [coded('printActualSize')] : []),
      ...(isOneSided ? [coded('printOneSided')] : []),
      ...(leaves.length > 0 && keys.length > 0 ? [coded('answersStart', { page: firstKey })] : []),
    ],
  };
}

function drawHeading(sheet: Sheet, { entry, leaf, copy }: Slot, typeface: Typeface): void {
  const { left, width } = sheet.body;
  const [right, y] = [left + width, MARGIN + 7];
  const line = Math.min(62, width * NAME_LINE);
  const label = { size: 3.7, bold: true, align: 'right' } as const;
  drawTitle(
    sheet,
    entry.title,
    copy,
    leaf.asksName ? line + typeface.widthOf(entry.text.name, label) + 6 : 0,
  );
  drawCaption(sheet, typeface, leaf.caption, drawBrand(sheet, entry.brand));
  if (!leaf.asksName) return;
  sheet.text(entry.text.name, { x: right - line - 2, y }, label);
  sheet.line({ x: right - line, y: y + 0.5 }, { x: right, y: y + 0.5 }, { colour: INK, width: 0.25 });
}

/** At the end of the caption's line. Returns the width that it may take. */
function drawBrand(sheet: Sheet, { title, logo }: Entry['brand']): number {
  const right = sheet.body.left + sheet.body.width;
  let taken = 0;
  if (logo) {
    const { width, height } = fitted(logo, LOGO_BOX);
    logo.draw(sheet, { left: right - width, top: MARGIN + 13.2 - height / 2, width, height });
    taken = width + 2;
  }
  if (!title) return taken;
  const maxWidth = sheet.body.width * BRAND;
  sheet.text(
    title,
    { x: right - taken, y: MARGIN + 14.4 },
    { size: 3.7, bold: true, align: 'right', maxWidth },
  );
  return taken + maxWidth + 2;
}

function drawFooter(
  sheet: Sheet,
  { entry, leaf }: Slot,
  label: string,
  paper: Paper,
  typeface: Typeface,
): void {
  const { left, top, width, height } = sheet.body;
  const y = top + height + FOOTER_HEIGHT - 4;
  const style = { size: 3.2, colour: MUTED, bold: true, align: 'right' } as const;
  if (leaf.isTrueSize)
    drawRuler(sheet, y, width - typeface.widthOf(label, style) - 4, entry.text, paper, typeface);
  sheet.text(label, { x: left + width, y }, style);
  if (entry.credit)
    sheet.text(entry.credit, { x: left, y: y + 4 }, { size: 2.2, colour: MUTED, maxWidth: width });
}

/** It shows up a printer's "fit to page", which would change the finished size. */
function drawRuler(
  sheet: Sheet,
  y: number,
  room: number,
  text: SheetText,
  { unit }: Paper,
  typeface: Typeface,
): void {
  const { left } = sheet.body;
  const { length, ticks, long } = RULERS[unit];
  const stroke = { colour: MUTED, width: 0.2 };
  sheet.line({ x: left, y }, { x: left + length, y }, stroke);
  for (let tick = 0; tick <= ticks; tick++) {
    const x = left + (tick * length) / ticks;
    sheet.line({ x, y }, { x, y: y - (tick % long === 0 ? 2.6 : 1.4) }, stroke);
  }
  const maxWidth = room - length - 3;
  const label = unit === 'in' ? text.inchRuler : text.metricRuler;
  const { lines, size } = typeface.wrapWithin(label, maxWidth, [{ size: 2.5, most: 3 }]);
  for (const [index, line] of lines.entries()) {
    const at = { x: left + length + 3, y: y - (lines.length - 1 - index) * 2.9 };
    sheet.text(line, at, { size, colour: MUTED, maxWidth });
  }
}
