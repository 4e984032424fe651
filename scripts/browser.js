import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  // First, because the same journeys take a third less processor time in it.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const FIREFOX_COMMANDS = ['firefox-esr', 'firefox'];
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** @type {(setting: string, commands: string[], places: string[]) => string | undefined} */
function find(setting, commands, places) {
  const chosen = process.env[setting];
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`${setting} names no file: ${chosen}`);
    return chosen;
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

/**
 * The browser for the tests, or undefined when Playwright must bring its own.
 * @type {() => string | undefined}
 */
export const findBrowser = () => find('MUSTER_BROWSER', COMMANDS, USUAL_PLACES);

/** @type {() => string | undefined} */
export const findFirefox = () => find('MUSTER_FIREFOX', FIREFOX_COMMANDS, FIREFOX_PLACES);
