import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'e2e/browser' },
    // Apart from the rest because it needs nginx.
    { name: 'proxy', testDir: 'e2e/proxy' },
    // And this because it needs Firefox.
    { name: 'firefox', testDir: 'e2e/firefox' },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A journey mostly waits for battles, so even two cores have room for three.
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  use: {
    screenshot: 'only-on-failure',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      // Pages come from a name other than localhost, so they get no more than a page on a LAN.
      args: [
        '--host-resolver-rules=MAP muster.test 127.0.0.1, MAP * ~NOTFOUND',
        '--no-proxy-server',
      ],
    },
  },
});
