import type { Browser } from '@playwright/test';
import { inScratchFolder } from '../processes.ts';
import { type Figure, type Peer, ratio } from '../report.ts';
import { withBrowser, withServer } from '../running.ts';

/** Runs in the page first: remembers a level, and notes when a worker first answers. */
function watchDeal(level: string): string {
  return `
    localStorage.setItem('puzzle-tools/v1/setups', JSON.stringify({ slider: { level: '${level}' } }));
    Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', ({ data }) => {
          if (data.level === '${level}') window.dealtAt ??= performance.now();
        });
      }
    };`;
}

/** From the start of a first visit to the deal of the 4×4 sample, in a real browser. */
export function measureFirstDeal(reference: Peer): Promise<Figure[]> {
  return inScratchFolder((library) =>
    withServer('play', library, ({ url }) => withBrowser((browser) => timeDeals(browser, url, reference))),
  );
}

async function timeDeals(browser: Browser, url: string, reference: Peer): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [level, note] of Object.entries({
    medium: 'the default level',
    expert: 'Expert, tables included',
  })) {
    const page = await browser.newPage();
    await page.addInitScript(watchDeal(level));
    await page.goto(`${url}#/play/fifteen`);
    const noted = await page.waitForFunction(() => Reflect.get(globalThis, 'dealtAt'));
    const dealtAt = Number(await noted.jsonValue());
    await page.close();
    figures.push(ratio(`From page load to the first 4×4 deal: ${note}`, dealtAt, reference, 5.4));
  }
  return figures;
}
