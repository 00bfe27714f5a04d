import { InputError } from '../errors.ts';
import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { type Coded, coded } from '../messages/coded.ts';
import { MM_AN_INCH } from './paper.ts';
import {
  type Graphic,
  INK,
  MUTED,
  type Pages,
  type Point,
  type PrintSettings,
  type Sheet,
  type Solution,
  WHITE,
} from './printer.ts';

/** How much of a tiled drawing neighbouring pages share. */
const OVERLAP = 10;
const MARK = 3;
const LEAST_DPI = 150;
/** What book printers ask for. */
const BOOK_DPI = 300;
/** A picture in a book shrinks to no less than this share of its room to reach that. */
const MOST_SHRUNK = 0.75;
/** Enough for 3 × 2 m on A4. */
const MOST_PARTS = 200;
/** Sizes that differ by rounding alone fit. */
const SLACK = 0.01;

/** Something that must come out at exactly its size. */
export interface Drawing extends Size {
  caption: string;
  isCutOut?: boolean;
  draw(sheet: Sheet, place: Region): void;
}

interface Tiling {
  sideways: boolean;
  body: Size;
  columns: number;
  rows: number;
}

/** A picture's size at the width that was asked for, or else the largest that fits a page either way up. */
export function printedSize(picture: Size, settings: PrintSettings, bodySize: Pages['bodySize']): Size {
  const widest = (body: Size): number => Math.min(body.width, (body.height * picture.width) / picture.height);
  const room = Math.max(widest(bodySize(false)), widest(bodySize(true)), 1);
  const across = settings.width ?? Math.floor(widthWithin(room, picture.width, settings));
  return { width: across, height: (across * picture.height) / picture.width };
}

/** All of `room`, unless a little less would make `pixels` sharp enough for a book. */
export function widthWithin(room: number, pixels: number, { book }: PrintSettings): number {
  const sharp = (pixels * MM_AN_INCH) / BOOK_DPI;
  return book && sharp >= room * MOST_SHRUNK ? Math.min(room, sharp) : room;
}

/** The dots an inch of `pixels` across `millimetres`, and a warning if they are few. */
export function sharpnessOf(
  pixels: number,
  millimetres: number,
  { book }: PrintSettings,
): { dpi: number; warnings: Coded[] } {
  const dpi = Math.round((pixels * MM_AN_INCH) / millimetres);
  if (book) return { dpi, warnings: dpi < BOOK_DPI ? [coded('softInBook', { dpi, least: BOOK_DPI })] : [] };
  const sharp = Math.floor((pixels * MM_AN_INCH) / LEAST_DPI);
  const warning = coded('blurryPrint', { dpi, least: LEAST_DPI, width: sharp });
  return { dpi, warnings: dpi < LEAST_DPI ? [warning] : [] };
}

/** A finished picture, for the back of a book. It can be made out at any size. */
export function pictureSolution({ width, height, draw }: Graphic): Solution {
  return {
    width: width / Math.max(width, height),
    height: height / Math.max(width, height),
    draw(sheet, place): void {
      draw(sheet, place);
      sheet.box(place, { stroke: { colour: INK, width: 0.3 } });
    },
  };
}

/** Puts a drawing on one page or, if it is too large, on a map and overlapping pages. */
export function addDrawing(pages: Pages, drawing: Drawing): void {
  const { width, height, caption, isCutOut, draw } = drawing;
  const tiling = bestTiling(drawing, pages);
  const { sideways } = tiling;
  if (countOf(tiling) > MOST_PARTS) throw tooLarge(drawing, pages);
  if (countOf(tiling) === 1) {
    pages.add({
      ...{ caption, sideways, isCutOut, isTrueSize: true },
      draw(sheet): void {
        const { body } = sheet;
        const [left, top] = [body.left + (body.width - width) / 2, body.top + (body.height - height) / 3];
        draw(sheet, { left, top, width, height });
      },
    });
    return;
  }
  pages.add({
    caption: `${caption} ${pages.text.map({ pages: countOf(tiling) })}`,
    sideways: width > height,
    draw: (sheet) => drawMap(sheet, drawing, tiling),
  });
  for (const { name, left, top } of partsOf(tiling)) {
    pages.add({
      ...{ caption: pages.text.trimPart({ part: name }), sideways, isCutOut: true, isTrueSize: true },
      draw(sheet): void {
        const { body } = sheet;
        const place = { left: body.left - left, top: body.top - top, width, height };
        sheet.clip(body, () => {
          draw(sheet, place);
          drawAlignment(sheet, place, tiling);
        });
      },
    });
  }
}

/** It names a width that would do, a tenth under the limit, since a frame is wider than its tiles. */
function tooLarge({ width, height }: Size, pages: Pages): InputError {
  const countAt = (across: number): number =>
    countOf(bestTiling({ width: across, height: (across * height) / width }, pages));
  let enough = width;
  while (countAt(enough) > MOST_PARTS) enough *= 0.98;
  return new InputError(
    coded('tooManyParts', { pages: countAt(width), most: MOST_PARTS, width: Math.floor(enough * 0.9) }),
  );
}

function countOf({ columns, rows }: Tiling): number {
  return columns * rows;
}

function bestTiling(size: Size, pages: Pages): Tiling {
  const [upright, sideways] = [tilingOf(size, pages, false), tilingOf(size, pages, true)];
  return countOf(sideways) < countOf(upright) ? sideways : upright;
}

function tilingOf({ width, height }: Size, pages: Pages, sideways: boolean): Tiling {
  const body = pages.bodySize(sideways);
  const count = (length: number, room: number): number =>
    Math.max(1, Math.ceil((length - OVERLAP - SLACK) / (room - OVERLAP)));
  return { sideways, body, columns: count(width, body.width), rows: count(height, body.height) };
}

/** Each page's name, such as "B1" for the start of the second row, and where it begins in the drawing. */
function partsOf({ body, columns, rows }: Tiling): { name: string; left: number; top: number }[] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const letters = String.fromCharCode(65 + (row % 26)).repeat(1 + Math.floor(row / 26));
    return {
      name: `${letters}${column + 1}`,
      left: column * (body.width - OVERLAP),
      top: row * (body.height - OVERLAP),
    };
  });
}

function drawMap(sheet: Sheet, { width, height, draw }: Drawing, tiling: Tiling): void {
  const { body } = sheet;
  const scale = Math.min(body.width / width, body.height / height);
  const origin = { left: body.left + (body.width - width * scale) / 2, top: body.top };
  draw(sheet, { ...origin, width: width * scale, height: height * scale });
  for (const { name, left, top } of partsOf(tiling)) {
    const part = {
      left: origin.left + left * scale,
      top: origin.top + top * scale,
      width: Math.min(tiling.body.width, width - left) * scale,
      height: Math.min(tiling.body.height, height - top) * scale,
    };
    for (const stroke of [
      { colour: WHITE, width: 1 },
      { colour: INK, width: 0.4 },
    ])
      sheet.box(part, { stroke });
    const size = Math.max(2, Math.min(7, (tiling.body.width * scale) / 4));
    const [x, y] = [part.left + part.width / 2, part.top + part.height / 2];
    sheet.box(
      { left: x - size * 1.1, top: y - size * 0.75, width: size * 2.2, height: size * 1.5 },
      { fill: WHITE, stroke: { colour: INK, width: 0.3 }, radius: size / 2 },
    );
    sheet.text(name, { x, y: y + size * 0.36 }, { size, bold: true, align: 'centre', maxWidth: size * 1.9 });
  }
}

/** Marks lie in the middle of each overlap, at fixed places of the drawing, so both pages show the same ones. */
function drawAlignment(sheet: Sheet, place: Region, { body, columns, rows }: Tiling): void {
  const starts = (count: number, room: number): number[] =>
    Array.from({ length: count }, (_, index) => index * (room - OVERLAP));
  const along = (start: number, room: number, whole: number): number[] =>
    [0.2, 0.8].map((share) => start + share * Math.min(room, whole - start));
  for (const left of starts(columns, body.width)) {
    for (const top of starts(rows, body.height)) {
      const marks = [
        ...(left > 0 ? along(top, body.height, place.height).map((y) => ({ x: left + OVERLAP / 2, y })) : []),
        ...(top > 0 ? along(left, body.width, place.width).map((x) => ({ x, y: top + OVERLAP / 2 })) : []),
      ];
      for (const { x, y } of marks) drawMark(sheet, { x: place.left + x, y: place.top + y });
    }
  }
  const { left, top } = sheet.body;
  const [right, bottom] = [place.left + place.width, place.top + place.height];
  const trim = { colour: MUTED, width: 0.8, dash: 1.5 };
  if (place.left < left) sheet.line({ x: left, y: top }, { x: left, y: bottom }, trim);
  if (place.top < top) sheet.line({ x: left, y: top }, { x: right, y: top }, trim);
}

function drawMark(sheet: Sheet, { x, y }: Point): void {
  const { left, top, width, height } = sheet.body;
  if (x < left || y < top || x > left + width || y > top + height) return;
  for (const stroke of [
    { colour: WHITE, width: 0.9 },
    { colour: INK, width: 0.3 },
  ]) {
    sheet.ring({ x, y }, { x, y }, MARK / 2, stroke);
    sheet.line({ x: x - MARK, y }, { x: x + MARK, y }, stroke);
    sheet.line({ x, y: y - MARK }, { x, y: y + MARK }, stroke);
  }
}
