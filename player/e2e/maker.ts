import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { test as base } from './exports.ts';
import { button, expect, showMoreWays, title } from './fixtures.ts';
import { openMore, submit } from './make.ts';

export const GIFT = 'Gift file (.html)';
export const ZIP = 'Puzzle pack (.zip)';

export const test = base.extend({
  /** `site()` exports the library with the maker, under a sub-path of a plain web host, and resolves to its address. */
  site: async ({ cli, host }, use) => {
    await use(async () => {
      await cli('export', '--maker', '--out', 'our site');
      return `${host.url}our%20site/`;
    });
  },

  /** `save(page, GIFT)` presses a download's button, and resolves to the path of the saved file. */
  save: async ({ library }, use) => {
    let saved = 0;
    await use(async (page, label) => {
      await showMoreWays(page);
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
      const path = join(library, '.downloads', String(++saved), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    });
  },

  /** `saveZip(page)` downloads and unpacks the zip, which `validate --strict` must pass: `{ puz, images }`. */
  saveZip: async ({ cli, save }, use) => {
    await use(async (page) => {
      const zip = await save(page, ZIP);
      const folder = join(dirname(zip), 'unpacked');
      const entries = Object.entries(unzipSync(readFileSync(zip))).filter(([path]) => !path.endsWith('/'));
      for (const [path, bytes] of entries) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), bytes);
      }
      await cli('validate', folder, '--strict');
      const [puz] = readdirSync(join(folder, 'puzzles'));
      const images = entries.filter(([path]) => path.startsWith('Images/'));
      return {
        puz: readFileSync(join(folder, 'puzzles', puz), 'utf8'),
        images: Object.fromEntries(
          images.map(([path, bytes]) => [path.split('/').at(-1), Buffer.from(bytes)]),
        ),
      };
    });
  },
});

export async function finish(page) {
  await submit(page);
  await expect(title(page)).toHaveText('Your puzzle is ready');
}

export async function chooseKind(page, name) {
  await page.getByRole('radio', { name }).check();
  await openMore(page);
}

export function makeAnother(page) {
  return page.getByRole('link', { name: /^Make another/ }).click();
}

export async function pixelsOf(image) {
  const { data, info } = await sharp(image).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Runs `script` in each of the maker's workers, before its own code. Service workers must be blocked. */
export function inWorkers(page, script) {
  return page.context().route('**/maker.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();\n${await response.text()}` });
  });
}

/** As Safari: a PNG where WebP is asked for, and no canvas above 16.7 megapixels. */
export function imposeSafariLimits() {
  const { convertToBlob, getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return convertToBlob.call(this, options.type === 'image/webp' ? {} : options);
  };
  OffscreenCanvas.prototype.getContext = function (...args) {
    return this.width * this.height > 4096 * 4096 ? null : getContext.apply(this, args);
  };
}
