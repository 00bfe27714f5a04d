import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/dev/setup/browser.js';

const DISABLED_FEATURES = [
  // Chrome loads its address bar's pop-ups for every test's window, which costs more than loading the player.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Our list replaces Playwright's, so it repeats those that bear on these tests.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

const { executablePath, args } = launchOptions();

export default defineConfig({
  testDir: 'player/e2e',
  fullyParallel: true,
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: true,
  reporter: 'list',
  // Generous, because they only catch a hang; speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath,
      // Drawing in plain software is quicker than on an emulated graphics card.
      args: [
        ...args,
        '--disable-gpu',
        '--disable-software-rasterizer',
        `--disable-features=${DISABLED_FEATURES}`,
      ],
    },
    viewport: { width: 1280, height: 800 },
    // Every click would wait for animations to end. A test that is about them calls `allowMotion`.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
