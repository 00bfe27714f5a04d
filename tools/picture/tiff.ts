import type { Sharp } from 'sharp';
import { FileDamage } from '../../schema/images/cursor.ts';

import { isPreview, type TiffTags, tiffPictures } from '../../schema/images/tiff.ts';
import { coded } from '../../schema/messages/coded.ts';
import type { Source } from '../../schema/source.ts';
import { type Decoder, openNative, Unsupported } from './native.ts';
import { fromPixels, toPixels } from './pixels.ts';

/** None, the fax codecs, LZW, JPEG, Deflate, NeXT, PackBits, ThunderScan, LogLuv and WebP. */
const READABLE_CODECS = [1, 2, 3, 4, 32771, 5, 7, 8, 32946, 32766, 32773, 32809, 34676, 34677, 50001];
const OTHER_CODECS: Record<number, string> = {
  6: 'old-style JPEG',
  32909: 'PixarLog',
  33003: 'JPEG 2000',
  33005: 'JPEG 2000',
  34661: 'JBIG',
  34712: 'JPEG 2000',
  34887: 'LERC',
  34925: 'LZMA',
  50000: 'ZSTD',
  50002: 'JPEG XL',
  52546: 'JPEG XL',
};

const PHOTOMETRIC = { whiteIsZero: 0, grey: 1, rgb: 2, palette: 3, cmyk: 5, yCbCr: 6, lab: 8, logLuv: 32845 };
const SIGNED = 2;
const FLOAT = 3;
/** An extra sample that is not transparency, such as a selection that Photoshop saved. */
const UNSPECIFIED = 0;
/** A fax's pixels are twice as tall as wide. Far beyond that, the resolution is a writer's mistake. */
const MAX_STRETCH = 5;

const FLOAT_WARNING = {
  code: 'pictureIsFloat',
  message:
    'it is a floating-point (HDR) TIFF, which does not say how bright it is. If it looks too dark or pale, export it as JPEG or PNG first.',
};

export async function openTiff(source: Source): Promise<Decoder> {
  const { page, tags } = await firstFullPage(source);
  const feature = unreadableFeature(tags);
  if (feature) throw new Unsupported(coded('unreadFeature', { format: 'TIFF', feature }));

  // At "truncated", a strip that cannot be decoded would come out black.
  const opened = await openNative(source, { failOn: 'error', page });
  const { photometric, bits, format, extras } = samplesOf(tags);
  const [across, down] = stretchOf(tags);
  const [width, height] = [Math.round(opened.width * across), Math.round(opened.height * down)];

  async function decode(): Promise<Sharp> {
    let image = await opened.decode();
    // libvips packs 8-bit Lab into four bytes, the last of which sharp would take for transparency.
    if (photometric === PHOTOMETRIC.lab && bits === 8) image.pipelineColourspace('srgb');
    if (photometric === PHOTOMETRIC.grey && format === FLOAT) image.linear(255 / (await whiteOf(image)), 0);
    if (extras[0] === UNSPECIFIED) image = await withoutExtraSamples(image);
    if (width === opened.width && height === opened.height) return image;
    // A pipeline resizes only once, and the view has yet to.
    return fromPixels(await toPixels(image.resize(width, height, { fit: 'fill' })));
  }
  const isHdr = format === FLOAT || photometric === PHOTOMETRIC.logLuv;
  return { width, height, decode, warnings: isHdr ? [FLOAT_WARNING] : [] };
}

/** Some scanners put a thumbnail first. */
async function firstFullPage(source: Source): Promise<{ page: number; tags: TiffTags }> {
  const previews: TiffTags[] = [];
  for await (const tags of tiffPictures(source.read)) {
    if (!isPreview(tags)) return { page: previews.length, tags };
    previews.push(tags);
  }
  const [tags] = previews;
  if (!tags) throw new FileDamage('damaged');
  if (!tags.subDirectories) return { page: 0, tags };
  throw new Unsupported(
    'onlyPreview',
    `only a small preview of it can be read, as with a camera's RAW file. Export it as JPEG or PNG first.`,
  );
}

function samplesOf(tags: TiffTags): { photometric: number; bits: number; format: number; extras: number[] } {
  return {
    photometric: tags.photometric?.[0] ?? PHOTOMETRIC.grey,
    bits: tags.bitsPerSample?.[0] ?? 1,
    format: tags.sampleFormat?.[0] ?? 1,
    extras: tags.extraSamples ?? [],
  };
}

/** libvips refuses some of these, and gives wrong colours for the rest. */
function unreadableFeature(tags: TiffTags): string | undefined {
  const { photometric, bits, format, extras } = samplesOf(tags);
  const [codec = 1] = tags.compression ?? [];
  if (!READABLE_CODECS.includes(codec)) return `${OTHER_CODECS[codec] ?? `type ${codec}`} compression`;
  if (!Object.values(PHOTOMETRIC).includes(photometric)) return `a rare colour space (number ${photometric})`;
  if (tags.tileWidth && tags.planarConfiguration?.[0] === 2) return 'tiles in separate colour planes';
  if (extras.length > 1 && extras[0] !== UNSPECIFIED) return 'extra channels beside its transparency';
  if (photometric === PHOTOMETRIC.logLuv) return undefined;
  if (photometric === PHOTOMETRIC.lab && bits === 8 && extras.length > 0)
    return 'Lab colour and transparency';
  if (format === FLOAT) {
    const isPlain =
      photometric === PHOTOMETRIC.rgb || (photometric === PHOTOMETRIC.grey && extras.length === 0);
    return isPlain && bits <= 32 ? undefined : `this form of ${bits}-bit floating-point samples`;
  }
  if (format === SIGNED && photometric !== PHOTOMETRIC.lab) return `signed ${bits}-bit samples`;
  return [1, 2, 4, 8, 16].includes(bits) ? undefined : `${bits}-bit samples`;
}

/** How much wider and taller the upright picture must be for its pixels to be square. */
function stretchOf({ xResolution, yResolution, orientation }: TiffTags): [number, number] {
  const stored = (xResolution?.[0] ?? Number.NaN) / (yResolution?.[0] ?? Number.NaN);
  const ratio = (orientation?.[0] ?? 1) >= 5 ? 1 / stored : stored;
  const stretch = Math.max(ratio, 1 / ratio);
  if (!(stretch > 1.01 && stretch <= MAX_STRETCH)) return [1, 1];
  return ratio > 1 ? [1, stretch] : [stretch, 1];
}

/** Editors store white as 1. Instruments use any scale, so there the brightest sample stands for it. */
async function whiteOf(grey: Sharp): Promise<number> {
  const brightest = (await grey.stats()).channels[0]?.max ?? 1;
  return Math.max(brightest, 1);
}

async function withoutExtraSamples(image: Sharp): Promise<Sharp> {
  const { data, info } = await image
    .removeAlpha()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return fromPixels({ data, width: info.width, height: info.height });
}
