// A collection's logo, the icons made from it, and the pictures that previews of links show.
import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { wcagContrast } from 'culori';
import type { Sharp } from 'sharp';
import type { Theme } from '../../schema/api/collection.ts';
import { InputError } from '../../schema/errors.ts';
import type { Pixels } from '../../schema/images/pixels.ts';
import type { Size } from '../../schema/images/sniff.ts';
import type { View } from '../../schema/make/pictures.ts';
import { printable, quote } from '../../schema/messages/wording.ts';
import { ICON_SIDES, type Logo } from '../../schema/pack/contents.ts';
import { PREVIEW_SIZE } from '../../schema/pack/link-page.ts';
import { bytesSource } from '../../schema/source.ts';
import { fileSource } from '../system/file-source.ts';
import { type OpenedPicture, openPicture } from './picture.ts';
import { fromPixels, toPixels } from './pixels.ts';

const LOGO_BOX = { width: 512, height: 384 };
/** The room around a logo that is put on a plate, as a share of its shorter side. */
const PLATE_MARGIN = 0.1;
/** Launchers cut any shape from an icon, but spare its middle. */
const ICON_SHARE = 0.8;
const PREVIEW_LOGO_SHARE = 0.7;

/** The theme's logo or, failing that, plain tiles in its colour. Rejects with an InputError that names the file. */
export async function readLogo(library: string, theme: Theme | undefined): Promise<Logo | undefined> {
  const { logo, color } = theme ?? {};
  const opened = logo ? await openLogo(library, logo) : color && (await openBytes(tilesOn(color)));
  if (!opened) return undefined;
  const pixels = await onPlate(opened);
  const icons = ICON_SIDES.map(async (side) => [
    side,
    await toPng(centred(pixels, { width: side, height: side }, ICON_SHARE)),
  ]);
  return { picture: await toPng(fromPixels(pixels)), icons: Object.fromEntries(await Promise.all(icons)) };
}

/** Rejects as `readLogo` would, at less cost. */
export async function checkLogo(library: string, path: string): Promise<void> {
  await (await openLogo(library, path)).render({ width: 8, height: 8, fit: 'fill' });
}

/** A picture stands whole on a blur of itself, and a logo on its own background. */
export async function paintPreview(bytes: Uint8Array, subject: 'picture' | 'logo'): Promise<Uint8Array> {
  const picture = await openBytes(bytes);
  const pixels = await picture.render(fitted(picture, PREVIEW_SIZE));
  const image = subject === 'logo' ? centred(pixels, PREVIEW_SIZE, PREVIEW_LOGO_SHARE) : await onBlur(pixels);
  // WhatsApp passes over a picture of more than a few hundred kilobytes.
  return image.jpeg({ quality: 78 }).toBuffer();
}

/** A collection may come from anyone, and its logo is published, so it cannot name a file elsewhere. */
async function openLogo(library: string, path: string): Promise<OpenedPicture> {
  const file = await realpath(resolve(library, path)).catch(() => {
    throw new InputError(
      'logoMissing',
      `There is no logo ${quote(path)}. Paths start at the manifest's folder.`,
    );
  });
  const way = relative(await realpath(library), file);
  if (way.split(sep)[0] === '..' || isAbsolute(way))
    throw new InputError(
      'logoElsewhere',
      `The logo ${quote(path)} is outside the manifest's folder. Copy it in.`,
    );
  return openPicture(fileSource(file, printable(path)));
}

function openBytes(bytes: Uint8Array): Promise<OpenedPicture> {
  return openPicture(bytesSource(bytes, 'picture'));
}

function tilesOn(colour: string): Uint8Array {
  const ink = wcagContrast(colour, '#fff') >= 3 ? '#fff' : '#000';
  const tile = (x: number, y: number, turn: number): string =>
    `<rect x="${x}" y="${y}" width="20" height="20" rx="5" fill="${ink}" transform="rotate(${turn} 44 44)"/>`;
  const tiles = [tile(10, 10, 0), tile(34, 10, 0), tile(10, 34, 0), tile(34, 34, 14)].join('');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path d="M0 0h64v64H0z" fill="${colour}"/>${tiles}</svg>`,
  );
}

/** A transparent logo could vanish on the theme's colours. It is put on white or, if it is pale itself, on near black. */
async function onPlate(logo: OpenedPicture): Promise<Pixels> {
  const view = fitted(logo, LOGO_BOX);
  const [onWhite, onBlack] = [await logo.render(view), await logo.render(view, '#000')];
  const [overWhite, overBlack] = [meanOf(onWhite), meanOf(onBlack)];
  if (overWhite - overBlack < 1) return onWhite;
  const background = 255 - overWhite < overBlack / 4 ? '#1c1c1c' : '#fff';
  const margin = Math.round(PLATE_MARGIN * Math.min(view.width, view.height));
  const plate = { top: margin, bottom: margin, left: margin, right: margin, background };
  return toPixels(fromPixels(await logo.render(view, background)).extend(plate));
}

function meanOf({ data }: Pixels): number {
  return data.reduce((sum, value) => sum + value, 0) / data.length;
}

function fitted({ width, height }: Size, box: Size, share = 1): View {
  const scale = share * Math.min(box.width / width, box.height / height);
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height), fit: 'fill' };
}

/** On the colour of its corner. */
function centred(pixels: Pixels, size: Size, share: number): Sharp {
  const [r, g, b] = pixels.data;
  const { width, height } = fitted(pixels, size, share);
  const [left, top] = [(size.width - width) >> 1, (size.height - height) >> 1];
  const [right, bottom] = [size.width - width - left, size.height - height - top];
  return fromPixels(pixels)
    .resize(width, height, { fit: 'fill' })
    .extend({ left, top, right, bottom, background: { r, g, b } });
}

async function onBlur(pixels: Pixels): Promise<Sharp> {
  const { data, width, height } = pixels;
  const blurred = await toPixels(fromPixels(pixels).resize(40, 21).blur(2));
  return fromPixels(blurred)
    .resize(PREVIEW_SIZE.width, PREVIEW_SIZE.height)
    .composite([{ input: Buffer.from(data), raw: { width, height, channels: 3 } }]);
}

function toPng(image: Sharp): Promise<Uint8Array> {
  return image.png({ palette: true, effort: 1 }).toBuffer();
}
