import { clamp } from '../../../../schema/game/clamp.ts';
import { type Cut, pieceOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, boxAround, grown, type Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf, times, UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { copyFor, onWhite, type Picture } from '../picture.ts';
import { FINISHES, rgbOf, type TableFinish } from '../preferences.ts';
import { difference, meanOf, nearest, type Rgb, toLab } from './colour.ts';

const SAMPLES_A_PIECE = 25;
/** A few large pieces still need a picture in which a flower can be picked. */
const FEWEST_SAMPLES = 6000;
/** The rim of a cell may belong to the neighbours. */
const RIM = UNIT / 10;
const LOOKS_ALIKE = 0.08;
/** A tap covers about this share of the picture's width, to each side. */
const FINGERTIP = 0.01;
/** How much of a piece must have a colour, for it to be a piece of that colour. */
const LEAST_SHARE = 0.3;

/** The side, in pixels, of a copy that gives a picture's colours at a glance. */
const GLANCE = 16;
/** A piece this close to the table's colour does not stand out from it. */
const BLENDS_IN = 0.25;
const HARDLY_ANY = 0.03;

type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>;

/** The colours of the pieces, from a copy of the picture with a few pixels for each. */
export class Palette {
  private readonly cut: Cut;
  private readonly pixels: Pixels;

  constructor(cut: Cut, pixels: Pixels) {
    this.cut = cut;
    this.pixels = pixels;
  }

  colourOf(piece: number): Rgb {
    return meanOf(this.samplesOf(piece));
  }

  /** The most typical colour around a place, which is in table units from the picture's top left corner. */
  colourAt(place: Point): Rgb {
    const samples = this.samplesIn(grown(boxAround([place]), FINGERTIP * this.cut.size.width));
    const colours = samples.map(toLab);
    return samples[colours.indexOf(nearest(colours, meanOf(colours)))] as Rgb;
  }

  /** The pieces with much of this colour or, where it is only a speck in the picture, with any. */
  piecesLike(colour: Rgb): number[] {
    const wanted = toLab(colour);
    const pieces = piecesOf(this.cut.grid);
    const shares = pieces.map((piece) => {
      const samples = this.samplesOf(piece);
      return samples.filter((each) => difference(toLab(each), wanted) < LOOKS_ALIKE).length / samples.length;
    });
    const least = Math.min(LEAST_SHARE, Math.max(...shares) / 3);
    return pieces.filter((piece) => (shares[piece] as number) > least);
  }

  private samplesOf(piece: number): Rgb[] {
    return this.samplesIn(grown(pieceOf(this.cut.grid, piece).cell, -RIM));
  }

  private samplesIn({ left, top, right, bottom }: Box): Rgb[] {
    const { width, height, data } = this.pixels;
    const column = (x: number): number => clamp(Math.floor((x * width) / this.cut.size.width), 0, width - 1);
    const row = (y: number): number => clamp(Math.floor((y * height) / this.cut.size.height), 0, height - 1);
    const samples: Rgb[] = [];
    for (let y = row(top); y <= row(bottom); y++) {
      for (let x = column(left); x <= column(right); x++) {
        const at = 4 * (y * width + x);
        samples.push([data[at] as number, data[at + 1] as number, data[at + 2] as number]);
      }
    }
    return samples;
  }
}

export function readPalette(cut: Cut, picture: Picture): Palette {
  const samples = Math.max(FEWEST_SAMPLES, SAMPLES_A_PIECE * cut.pieces.length);
  const width = Math.ceil(Math.sqrt((samples * cut.size.width) / cut.size.height));
  const height = Math.ceil(samples / width);
  const context = onWhite(copyFor(picture, width), { width, height }).getContext('2d');
  return new Palette(cut, (context as CanvasRenderingContext2D).getImageData(0, 0, width, height));
}

/** A few hundred colours from all over the picture. */
export function coloursOf(picture: Picture): Rgb[] {
  const context = onWhite(copyFor(picture, GLANCE), { width: GLANCE, height: GLANCE }).getContext('2d');
  const { data } = (context as CanvasRenderingContext2D).getImageData(0, 0, GLANCE, GLANCE);
  return times(
    GLANCE * GLANCE,
    (pixel) => [...data.subarray(4 * pixel, 4 * pixel + 3)] as [number, number, number],
  );
}

/** The first surface that hardly any of these colours would vanish on, or else the one on which fewest would. */
export function finishFor(colours: readonly Rgb[]): TableFinish {
  const labs = colours.map(toLab);
  const ranked = Object.values(FINISHES).map((finish) => {
    const top = toLab(rgbOf(finish.colour));
    const share = labs.filter((colour) => difference(colour, top) < BLENDS_IN).length / labs.length;
    return { finish, share: Math.max(share, HARDLY_ANY) };
  });
  return ranked.reduce((best, next) => (next.share < best.share ? next : best)).finish;
}
