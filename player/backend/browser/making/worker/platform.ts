import { InputError } from '../../../../../schema/errors.ts';
import type { Platform } from '../../../../../schema/make/maker.ts';
import type { Picture } from '../../../../../schema/make/pictures.ts';
import { coded } from '../../../../../schema/messages/coded.ts';
import { bytesSource, type Source } from '../../../../../schema/source.ts';
import { decodeHeic, type Libheif } from '../../../canvas/heic.ts';
import { type Decode, decodeInBrowser, openPicture } from '../../../canvas/picture.ts';
import { browserPlatform } from '../../../canvas/pictures.ts';
import type { Urls } from '../tasks.ts';

declare function importScripts(url: string): void;
/** The script of libheif-js defines it. */
declare function libheif(options: { wasmBinary: Uint8Array }): Libheif;

/** The browser's platform with HEIC added. It decodes one picture, however often that is opened. */
export function workerPlatform(urls: Urls): Platform {
  async function loadLibheif(): Promise<Libheif> {
    const wasmBinary = await fetchBytes(urls.heicWasm);
    importScripts(urls.heicScript);
    return libheif({ wasmBinary });
  }
  const decode: Decode = (bytes, format) =>
    format === 'HEIC' ? decodeHeic(bytes, loadLibheif) : decodeInBrowser(bytes, format);

  let opened: Promise<Picture> | undefined;
  function open(source: Source): Promise<Picture> {
    opened ??= openPicture(source, decode);
    return opened;
  }
  const platform = browserPlatform((name) => fetchBytes(urls.assets[name]));
  return { ...platform, pictures: { ...platform.pictures, open } };
}

export async function fileSource(file: File): Promise<Source> {
  return bytesSource(new Uint8Array(await file.arrayBuffer()), file.name);
}

export async function fetchBytes(url: string | undefined): Promise<Uint8Array> {
  const response = url ? await fetch(url).catch(() => undefined) : undefined;
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new InputError(coded('makerPartMissing'));
  return new Uint8Array(bytes);
}
