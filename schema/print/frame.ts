import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { MM_AN_INCH, PAPERS, type Paper } from './paper.ts';
import { FAINT, type Graphic, type Heading, INK, MUTED, type Sheet, type SheetText } from './printer.ts';

/** More than any printer's own unprintable edge. */
const MARGIN = 12;
const HEADING_HEIGHT = 20;
const FOOTER_HEIGHT = 13;
const NAME_LINE = 62;
const LOGO_BOX = { width: 24, height: 7 };
/** Of the page's width, for the collection's title. */
const BRAND_SHARE = 0.25;

const RULERS = {
  metric: {
    length: 50,
    ticks: 10,
    long: 2,
  },
  inches: {
    length: 2 * MM_AN_INCH,
    ticks: 8,
    long: 4,
  },
};

export function pageSize(paper: Paper, sideways = false): Size {
  const { width, height } = PAPERS[paper];
  return sideways ? { width: height, height: width } : { width, height };
}

/** The room between the heading and the ruler. */
export function bodyOf(paper: Paper, sideways = false): Region {
  const { width, height } = pageSize(paper, sideways);
  const top = MARGIN + HEADING_HEIGHT;
  return { left: MARGIN, top, width: width - 2 * MARGIN, height: height - top - MARGIN - FOOTER_HEIGHT };
}

export function drawHeading(
  sheet: Sheet,
  text: SheetText,
  title: string,
  { caption, asksName }: Heading,
  brand: { title?: string; logo?: Graphic },
): void {
  const { left, width } = sheet.body;
  const right = left + width;
  sheet.text(
    title,
    { x: left, y: MARGIN + 7 },
    { size: 8, bold: true, maxWidth: width - (asksName ? NAME_LINE + 18 : 0) },
  );
  sheet.text(
    caption,
    { x: left, y: MARGIN + 13.5 },
    { size: 3.7, colour: MUTED, maxWidth: width - drawBrand(sheet, brand) },
  );
  if (!asksName) return;
  const y = MARGIN + 7;
  sheet.text(text.name, { x: right - NAME_LINE - 2, y }, { size: 3.7, bold: true, align: 'right' });
  sheet.line({ x: right - NAME_LINE, y: y + 0.5 }, { x: right, y: y + 0.5 }, { colour: INK, width: 0.25 });
}

/** At the end of the caption's line. Returns the width that it may take. */
function drawBrand(sheet: Sheet, { title, logo }: { title?: string; logo?: Graphic }): number {
  const right = sheet.body.left + sheet.body.width;
  let taken = 0;
  if (logo) {
    const scale = Math.min(LOGO_BOX.width / logo.width, LOGO_BOX.height / logo.height);
    const [width, height] = [logo.width * scale, logo.height * scale];
    logo.draw(sheet, { left: right - width, top: MARGIN + 12.4 - height / 2, width, height });
    taken = width + 2;
  }
  if (!title) return taken;
  const maxWidth = sheet.body.width * BRAND_SHARE;
  sheet.text(
    title,
    { x: right - taken, y: MARGIN + 13.5 },
    { size: 3.7, bold: true, align: 'right', maxWidth },
  );
  return taken + maxWidth + 2;
}

/** The ruler shows up a printer's "fit to page", which would change the finished size. */
export function drawFooter(
  sheet: Sheet,
  text: SheetText,
  paper: Paper,
  pageNumber: number,
  credit = '',
): void {
  const { left, top, width, height } = sheet.body;
  const { length, ticks, long } = RULERS[paper === 'letter' ? 'inches' : 'metric'];
  const label = paper === 'letter' ? text.inchRuler : text.metricRuler;
  const y = top + height + FOOTER_HEIGHT - 4;
  const stroke = { colour: MUTED, width: 0.2 };
  sheet.line({ x: left, y }, { x: left + length, y }, stroke);
  for (let tick = 0; tick <= ticks; tick++) {
    const x = left + (tick * length) / ticks;
    sheet.line({ x, y }, { x, y: y - (tick % long === 0 ? 2.6 : 1.4) }, stroke);
  }
  sheet.text(label, { x: left + length + 3, y }, { size: 2.5, colour: MUTED, maxWidth: width - length - 14 });
  sheet.text(
    String(pageNumber),
    { x: left + width, y },
    { size: 3.2, colour: FAINT, bold: true, align: 'right' },
  );
  if (credit) sheet.text(credit, { x: left, y: y + 4 }, { size: 2.2, colour: MUTED, maxWidth: width });
}
