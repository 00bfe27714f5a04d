import { dirname, resolve } from 'node:path';
import { rolldown } from 'rolldown';

const WORKER = '?worker&url';

/** Styles and pictures are left out. A worker's address is its code, for the `Worker` in `browser.ts` to run. */
const assets = {
  name: 'assets',
  resolveId: (id, importer) => (/\?|\.(css|svg)$/.test(id) ? resolve(dirname(importer), id) : null),
  async load(id) {
    if (!/\?|\.(css|svg)$/.test(id)) return null;
    const text = id.endsWith(WORKER) ? await bundle(id.slice(0, -WORKER.length)) : '';
    return { code: `export default ${JSON.stringify(text)}`, moduleType: 'js' };
  },
};

/** The source at `input` and all that it imports, as one script. */
export async function bundle(input) {
  const build = await rolldown({
    input,
    plugins: [assets],
    platform: 'browser',
    logLevel: 'silent',
  });
  const { output } = await build.generate({ format: 'iife', codeSplitting: false });
  await build.close();
  return output[0].code;
}
