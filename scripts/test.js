import { findBrowser } from './browser.js';
import { ensureBuilt } from './compile.js';
import { ensureInstalled, runTool } from './project.js';

ensureInstalled('developing');
ensureBuilt();
runTool('vitest', ['run', '--project=source', '--project=isolated', '--project=process']);

if (!findBrowser()) {
  console.error('No Chromium or Chrome on PATH or in MUSTER_BROWSER, so Playwright gets its own.');
  runTool('@playwright/test', ['install', 'chromium'], 'playwright');
}
runTool('@playwright/test', ['test', '--project', 'browser'], 'playwright');
