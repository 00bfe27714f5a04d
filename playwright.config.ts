import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/dev/setup/browser.js';

export default defineConfig({
  testDir: 'player/e2e',
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Generous, because they only catch a hang; speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 } },
});
