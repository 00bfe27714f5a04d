// What `export --maker` adds to a static site.
import { strFromU8, strToU8 } from 'fflate';
import type { ReadAsset } from '../game/rules.ts';
import { assetsOf, KINDS } from '../kinds/kinds.ts';
import type { MakerFiles } from './catalogue.ts';
import { GIFT_LOADER, GIFT_PAGE, giftCodePath } from './gift.ts';
import { PARTS_FILE, type Parts, type ReadBuilt } from './player.ts';

/** Where the build leaves them, in `dist/`. */
export const MAKER_FILES = {
  worker: 'export/maker.worker.js',
  heicScript: 'export/libheif.js',
  heicWasm: 'export/libheif.wasm',
};

const DATA_FOLDER = 'data/';

/** `publish` stores a file under a name like the one that it is given, and returns its URL. */
export async function publishMaker(
  parts: Parts,
  readBuilt: ReadBuilt,
  publish: (name: string, bytes: Uint8Array) => string,
): Promise<MakerFiles> {
  const copy = async (path: string): Promise<string> =>
    publish(path.replace('export/', ''), await readBuilt(path));
  return {
    worker: await copy(MAKER_FILES.worker),
    heicScript: await copy(MAKER_FILES.heicScript),
    heicWasm: await copy(MAKER_FILES.heicWasm),
    giftKit: publish('gift-kit.json', await packKit(parts, readBuilt)),
  };
}

/** The built texts that a gift is packed from, by their paths in `dist/`, as one file for the browser to fetch. */
async function packKit(parts: Parts, readBuilt: ReadBuilt): Promise<Uint8Array> {
  const paths = [
    PARTS_FILE,
    GIFT_PAGE,
    GIFT_LOADER,
    ...parts.gift.map(giftCodePath),
    ...KINDS.flatMap(assetsOf).map((name) => `${DATA_FOLDER}${name}.LICENSE.txt`),
  ];
  const texts = paths.map(async (path) => [path, strFromU8(await readBuilt(path))]);
  return strToU8(JSON.stringify(Object.fromEntries(await Promise.all(texts))));
}

/** Stands in for `dist/` in the browser. The data files are not in the kit, since the site holds them already. */
export function readFromKit(kit: Uint8Array, readAsset: ReadAsset): ReadBuilt {
  const texts: Record<string, string> = JSON.parse(strFromU8(kit));
  return async (path) => {
    const text = texts[path];
    return text === undefined ? readAsset(path.slice(DATA_FOLDER.length)) : strToU8(text);
  };
}
