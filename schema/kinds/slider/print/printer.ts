/** @needs site */

import { createRandom, shuffled } from '../../../game/random.ts';
import type { Region } from '../../../images/pixels.ts';
import { coded } from '../../../messages/coded.ts';
import { inUnitsOf } from '../../../print/paper.ts';
import {
  FAINT,
  type Graphic,
  INK,
  type Pages,
  type Printed,
  type Printer,
  type PrintJob,
  type Sheet,
  TINT,
  WHITE,
} from '../../../print/printer.ts';
import { addDrawing, pictureSolution, sharpnessOf, widthWithin } from '../../../print/true-size.ts';
import type { SliderPuzzle } from '../../../puz/puzzle.ts';
import { blankCell } from '../images.ts';

const BORDER = 7;
/** Lets tiles that were cut by hand slide inside the frame. */
const PLAY = 0.5;
const SMALL_PICTURE = 48;
const GAP = 8;

export const printer: Printer<SliderPuzzle> = { nameIn: ({ sliderSheets }) => sliderSheets.name, print };

async function print(job: PrintJob<SliderPuzzle>, pages: Pages): Promise<Printed> {
  const { puzzle, id, paper, width } = job;
  const grid = Math.sqrt(puzzle.number);
  const whole = puzzle.picture ? await pages.image(puzzle.picture) : undefined;
  const tiles: Graphic[] = [];
  for (const [cell, path] of puzzle.tiles.entries()) {
    if (cell !== blankCell(puzzle)) tiles.push(whole ? partOf(whole, grid, cell) : await pages.image(path));
  }
  const picture = puzzle.mystery ? undefined : (whole ?? (await pages.image(puzzle.thumbnail)));

  const pixels = grid * Math.min(...tiles.map((tile) => tile.width));
  const body = pages.bodySize(false);
  const smallPicture = Math.min(SMALL_PICTURE, body.height / 4);
  const [rim, below] = [2 * (BORDER + PLAY), GAP + smallPicture];
  const room = widthWithin(Math.min(body.width, body.height - below) - rim, pixels, job);
  const side = width ?? (room < grid * GAP ? room : grid * Math.floor(room / grid));

  // In order, the sheet itself would give the picture away.
  const mixed = shuffled(tiles, createRandom(Number.parseInt(id.slice(0, 8), 16)));
  addDrawing(pages, {
    ...{ width: side, height: side },
    caption: pages.messages.sliderSheets.cutTiles({ tiles: tiles.length }),
    isCutOut: true,
    draw: (sheet, place) => drawTiles(sheet, place, mixed, grid),
  });
  addDrawing(pages, {
    ...{ width: side + rim, height: side + rim + (picture ? below : 0) },
    caption: pages.messages.sliderSheets.layTiles,
    draw(sheet, place): void {
      const scale = place.width / (side + rim);
      drawFrame(sheet, { ...place, height: place.width }, scale, grid);
      if (!picture) return;
      const fit = (smallPicture * scale) / Math.max(picture.width, picture.height);
      const [across, down] = [picture.width * fit, picture.height * fit];
      const small = {
        left: place.left + (place.width - across) / 2,
        top: place.top + place.width + GAP * scale,
        width: across,
        height: down,
      };
      picture.draw(sheet, small);
      sheet.box(small, { stroke: { colour: INK, width: 0.3 } });
    },
  });

  const solved: Graphic['draw'] = (sheet, place) => {
    for (const [index, tile] of tiles.entries())
      tile.draw(sheet, cellOf(place, grid, index < blankCell(puzzle) ? index : index + 1));
  };
  pages.addSolution(pictureSolution(whole ?? { width: side, height: side, draw: solved }));

  const { dpi, warnings } = sharpnessOf(pixels, side, job);
  // The photo may well be large, and only the tiles small.
  const isOnlyTiles = !whole && warnings.length > 0 && puzzle.tiles[0]?.endsWith('.gif');
  const shown = inUnitsOf(paper, { width: side, height: side / grid });
  return {
    summary: coded('printedSlider', { side: shown.width, tile: shown.height, unit: paper.unit, dpi }),
    warnings: isOnlyTiles ? [coded('blurryTiles', { dpi })] : warnings,
  };
}

function cellOf({ left, top, width }: Region, grid: number, cell: number): Region {
  const side = width / grid;
  return {
    left: left + (cell % grid) * side,
    top: top + Math.floor(cell / grid) * side,
    width: side,
    height: side,
  };
}

/** One cell of a picture of the whole board. */
function partOf(whole: Graphic, grid: number, cell: number): Graphic {
  return {
    width: whole.width / grid,
    height: whole.height / grid,
    draw(sheet, place): void {
      const width = place.width * grid;
      const home = cellOf({ left: 0, top: 0, width, height: width }, grid, cell);
      const board = { left: place.left - home.left, top: place.top - home.top, width, height: width };
      sheet.clip(place, () => whole.draw(sheet, board));
    },
  };
}

function drawTiles(sheet: Sheet, place: Region, tiles: Graphic[], grid: number): void {
  for (const [cell, tile] of tiles.entries()) tile.draw(sheet, cellOf(place, grid, cell));
  const side = place.width / grid;
  for (const stroke of [
    { colour: WHITE, width: 0.6 },
    { colour: INK, width: 0.3, dash: 1.5 },
  ]) {
    for (let line = 0; line <= grid; line++) {
      // The last cell has no tile.
      const length = place.width - (line === grid ? side : 0);
      const [x, y] = [place.left + line * side, place.top + line * side];
      sheet.line({ x, y: place.top }, { x, y: place.top + length }, stroke);
      sheet.line({ x: place.left, y }, { x: place.left + length, y }, stroke);
    }
  }
}

function drawFrame(sheet: Sheet, place: Region, scale: number, grid: number): void {
  const inset = (by: number): Region => ({
    left: place.left + by * scale,
    top: place.top + by * scale,
    width: place.width - 2 * by * scale,
    height: place.height - 2 * by * scale,
  });
  sheet.box(inset(0.3), { fill: TINT, stroke: { colour: INK, width: 0.5 }, radius: 6 * scale });
  sheet.box(inset(BORDER), { fill: WHITE, stroke: { colour: INK, width: 0.35 } });
  const { left, top, width } = inset(BORDER + PLAY);
  for (let line = 1; line < grid; line++) {
    const [x, y, stroke] = [
      left + (line * width) / grid,
      top + (line * width) / grid,
      { colour: FAINT, width: 0.2 },
    ];
    sheet.line({ x, y: top }, { x, y: top + width }, stroke);
    sheet.line({ x: left, y }, { x: left + width, y }, stroke);
  }
}
