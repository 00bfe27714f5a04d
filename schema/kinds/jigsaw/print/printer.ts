/** @needs site */

import { InputError } from '../../../errors.ts';
import type { Size } from '../../../images/sniff.ts';
import { coded } from '../../../messages/coded.ts';
import { packBody } from '../../../print/pack.ts';
import { inUnitsOf, WIDTHS } from '../../../print/paper.ts';
import {
  INK,
  type Pages,
  type Printed,
  type Printer,
  type PrintJob,
  type PrintSettings,
  WHITE,
} from '../../../print/printer.ts';
import { addDrawing, pictureSolution, printedSize, sharpnessOf } from '../../../print/true-size.ts';
import { type JigsawPuzzle, titleOf } from '../../../puz/puzzle.ts';
import { bytesSource } from '../../../source.ts';
import { type Cut, cutOf } from '../cut.ts';
import { gridOver } from '../grid.ts';
import { linesOf, narrowestNeckOf } from '../lines.ts';
import { laserSvg } from './laser.ts';

/** In millimetres. A thinner neck tears in card and snaps in wood. */
const LEAST_NECK = 2;

export const printer: Printer<JigsawPuzzle> = {
  nameIn: ({ jigsawSheets }) => jigsawSheets.name,
  print,
  laserFile,
};

async function print(job: PrintJob<JigsawPuzzle>, pages: Pages): Promise<Printed> {
  const { puzzle, paper } = job;
  const picture = await pages.image(puzzle.image);
  const size = printedSize(picture, job, pages.bodySize);
  const cut = cutOf(gridOver(picture, puzzle, puzzle.seed));
  const linesIn = pages.curves(linesOf(cut), cut.size);
  const pen = Math.min(0.3, (size.width * cut.grid.cellWidth) / cut.size.width / 50);
  const { text, messages } = pages;
  const measures = (paper.unit === 'in' ? text.inches : text.millimetres)(inUnitsOf(paper, size));
  addDrawing(pages, {
    ...size,
    caption: messages.jigsawSheets.cutPieces({ pieces: cut.pieces.length, size: measures }),
    isCutOut: true,
    draw(sheet, place): void {
      picture.draw(sheet, place);
      // A light edge keeps the line visible on the picture's dark parts.
      linesIn({ colour: WHITE, width: pen * 2.6 }).draw(sheet, place);
      linesIn({ colour: INK, width: pen }).draw(sheet, place);
    },
  });
  addDrawing(pages, {
    ...size,
    caption: messages.jigsawSheets.backingSheet,
    draw: linesIn({ colour: INK, width: pen * 1.2 }).draw,
  });
  pages.addSolution(pictureSolution(picture));
  return report(cut, picture, size, job);
}

async function laserFile(job: PrintJob<JigsawPuzzle>): Promise<Printed & { svg: string }> {
  const { puzzle, paper, platform } = job;
  const picture = await platform.pictures.open(bytesSource(await job.readImage(puzzle.image), puzzle.image));
  const size = printedSize(picture, job, (sideways) => packBody(paper, sideways));
  if (size.height > WIDTHS.most) {
    const width = Math.floor((size.width * WIDTHS.most) / size.height);
    throw new InputError(coded('tooTallToCut', { most: WIDTHS.most / 1000, width }));
  }
  const cut = cutOf(gridOver(picture, puzzle, puzzle.seed));
  const svg = await laserSvg({ title: titleOf(puzzle), picture, cut, size }, platform.pictures);
  return { ...report(cut, picture, size, job), svg };
}

function report(cut: Cut, picture: Size, size: Size, settings: PrintSettings): Printed {
  const { paper } = settings;
  const scale = size.width / cut.size.width;
  const piece = { width: cut.grid.cellWidth * scale, height: cut.grid.cellHeight * scale };
  const { dpi, warnings } = sharpnessOf(picture.width, size.width, settings);
  const neck = narrowestNeckOf(cut) * scale;
  if (neck < LEAST_NECK) {
    const enough = Math.ceil((size.width * LEAST_NECK) / neck);
    warnings.push(coded('thinTabs', { neck: Math.floor(neck * 10) / 10, least: LEAST_NECK, width: enough }));
  }
  const { width: across, height: down } = inUnitsOf(paper, piece);
  return {
    summary: coded('printedJigsaw', {
      ...inUnitsOf(paper, size),
      unit: paper.unit,
      pieces: cut.pieces.length,
      across,
      down,
      dpi,
    }),
    warnings,
  };
}
