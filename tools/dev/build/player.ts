import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { build as bundle } from 'rolldown';
import { glob } from 'tinyglobby';
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from 'vite';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { joinNotices, type Notice, PARTS_FILE, type Part, type Parts } from '../../../schema/pack/player.ts';
import { packagePath } from '../../package-path.ts';

import { entryOf, makerPartsOf, type Output, partsOf, sourcesOf } from './bundle/graph.ts';
import { buildIcons } from './bundle/icons.ts';
import { buildMaker } from './bundle/maker.ts';
import { noticeOf, noticesOf } from './bundle/notices.ts';

import { precompress } from './precompress.ts';

/** Builds `dist/player/`, which servers and static sites share, and in `dist/export/` all else that exports need. */
export async function buildPlayer(): Promise<void> {
  await rm(packagePath('dist/export'), { recursive: true, force: true });
  await mkdir(packagePath('dist/export'), { recursive: true });
  const [web, gift, serviceWorker, makerNotices] = await Promise.all([
    buildForWeb(),
    buildForGifts(),
    buildScript('service-worker'),
    buildMaker(),
    buildScript('site-loader'),
    buildScript('gift-loader'),
    buildGiftPage(),
    buildIcons(packagePath('dist/export')),
  ]);
  const staticSite = partsOf(web, ['site']);
  const maker = makerPartsOf(web);
  const sourcesIn = (files: string[]): string[] =>
    web.filter(({ fileName }) => files.includes(fileName)).flatMap(sourcesOf);
  const notices = noticesByKind(web, partsOf(web, []));
  const staticSiteSources = [
    ...sourcesIn(staticSite.map(({ file }) => file)),
    ...serviceWorker.flatMap(sourcesOf),
  ];
  const parts: Parts = {
    staticSite,
    maker,
    gift: partsOf(gift, []),
    giftEntry: entryOf(gift).fileName,
    notices,
    staticSiteNotices: noticesOf(staticSiteSources).filter(
      (text) => !notices.some((notice) => notice.text === text),
    ),
    makerNotices: [...noticesOf(sourcesIn(maker)), ...makerNotices],
  };
  await writeFile(packagePath(`dist/${PARTS_FILE}`), JSON.stringify(parts));
  await writeFile(packagePath('dist/player/NOTICES.txt'), joinNotices(noticesOf(web.flatMap(sourcesOf))));
  await precompress(
    await glob('**/*.{html,js,css,svg,txt}', { cwd: packagePath('dist/player'), absolute: true }),
  );
}

function buildForWeb(): Promise<Output[]> {
  return buildWithVite({
    build: {
      outDir: packagePath('dist/player'),
      // Icons go into the style sheet. The server's policy takes no other file as a data: URL.
      assetsInlineLimit: (file) => (file.endsWith('.svg') ? undefined : false),
      // The PDF library is large, and loads only when someone prints.
      chunkSizeWarningLimit: 1500,

      // All of the styles are about 13 kB, which costs less than the four or five requests for a page's own.
      cssCodeSplit: false,
      rolldownOptions: {
        preserveEntrySignatures: false,
        // What every page starts with is one file, however many later ones share it.
        output: { codeSplitting: { groups: [{ name: 'player', tags: ['$initial'] }] } },
      },
    },
  });
}

/**
 * A gift's modules have no address to be relative to, so they name each other through an import map.
 * Library mode inlines fonts and pictures, and leaves style sheets for the gift to gather.
 */
function buildForGifts(): Promise<Output[]> {
  const bareImports: Plugin = {
    name: 'bare-imports',
    generateBundle(_options, outputs): void {
      for (const chunk of Object.values(outputs).filter((output) => output.type === 'chunk')) {
        for (const file of [...chunk.imports, ...chunk.dynamicImports]) {
          chunk.code = chunk.code.replaceAll(`./${file}`, () => file);
        }
      }
    },
  };
  return buildWithVite({
    plugins: [bareImports],
    experimental: { renderBuiltUrl: (file) => ({ runtime: `import.meta.resolve(${JSON.stringify(file)})` }) },
    build: {
      outDir: packagePath('dist/export/gift'),
      lib: { entry: 'main.tsx', formats: ['es'] },
      assetsDir: '',
      cssCodeSplit: true,
      rolldownOptions: {
        // No gift loads the PDF library, so the build need not read it.
        external: /^@cantoo\//,
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

async function buildWithVite(config: InlineConfig): Promise<Output[]> {
  const shared: InlineConfig = {
    configFile: false,
    root: packagePath('player'),
    base: './',
    logLevel: 'warn',

    build: {
      emptyOutDir: true,
      reportCompressedSize: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  };
  const results = [await build(mergeConfig(shared, config))].flat() as Rolldown.RolldownOutput[];
  return results.flatMap(({ output }) => output);
}

async function buildScript(name: string): Promise<Output[]> {
  const { output } = await bundle({
    input: packagePath(`player/export/${name}.ts`),
    transform: { target: 'es2020', define: { 'process.env.NODE_ENV': '"production"' } },
    output: { file: packagePath(`dist/export/${name}.js`), format: 'iife', minify: true },
  });
  return output;
}

/** The player's page with no link to another file. */
async function buildGiftPage(): Promise<void> {
  const page = await readFile(packagePath('player/index.html'), 'utf8');
  const logo = await readFile(packagePath('Resources/logo.svg'), 'base64');
  const parcel = await readFile(packagePath('Resources/wrapped.svg'), 'utf8');
  await writeFile(
    packagePath('dist/export/gift.html'),
    page
      .replace(/ *<script.*\n/, '')
      .replace(/<noscript>.*/, `<div id="parcel">${parcel.replace(/<title>.*/, '').trim()}</div>`)
      .replace('../Resources/logo.svg', `data:image/svg+xml;base64,${logo}`),
  );
}

function noticesByKind(outputs: Output[], parts: Part[]): Notice[] {
  const byKind = KINDS.map((kind) => {
    const files = parts.filter(({ kinds }) => kinds.includes(kind)).map(({ file }) => file);
    const sources = outputs.filter(({ fileName }) => files.includes(fileName)).flatMap(sourcesOf);
    return { kind, texts: [noticeOf(packagePath('')), ...noticesOf(sources)] };
  });
  return [...new Set(byKind.flatMap(({ texts }) => texts))].map((text) => ({
    text,
    kinds: byKind.filter(({ texts }) => texts.includes(text)).map(({ kind }) => kind),
  }));
}
