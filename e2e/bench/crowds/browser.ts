// What a player's browser fetches for one match, and how smoothly it shows the battle.
import { chromium, expect } from '@playwright/test';
import config from '../../../playwright.config.ts';
import { clientsFor } from '../../../server/testing/client.ts';
import { button, LAPTOP, pasteArmy, PHONE } from '../../support/fixtures.ts';
import { trackScripts } from '../../support/scripts.ts';

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const LONG_TIMEOUT = { timeout: 90_000 };

/** Every unit attacks several others in every round, which is as busy as a field gets. */
const ARMIES = [
  '5\nAda wand armor\nBen wand armor\nCid wand armor\nDot wand armor\nEva wand armor\n',
  '5\nFox fireball aura\nGus wand aura\nHal fireball aura\nIda wand aura\nJoy wand aura\n',
];

/** A frame that takes the time of three counts as three that were late. */
function percentOnTime(times) {
  const slots = times
    .slice(1)
    .map((time, index) => Math.max(1, Math.round((time - times[index]) / FRAME_MS)));
  return (
    (100 * slots.filter((count) => count === 1).length) / slots.reduce((sum, count) => sum + count)
  );
}

async function playMatch(browser, device, url) {
  const context = await browser.newContext(device);
  await context.addInitScript(() => {
    localStorage['muster.game'] = JSON.stringify('armies');
    localStorage['muster.options'] = JSON.stringify({ rules: { armies: { preset: 'classic' } } });
  });
  const page = await context.newPage();
  const scriptSizes = trackScripts(page, url);
  await page.goto(url.replace(/\/\/[^:]+/, '//muster.test'));
  await page.getByLabel('Your name').fill('Ana');
  await button(page, /Open a public match/).click();
  await page.waitForURL(/\/m\//);
  const matchId = new URL(page.url()).pathname.split('/').at(-1);
  const visitors = clientsFor(url);
  const bob = await visitors.player('Bob');
  await bob.must('match:join', { matchId });
  await pasteArmy(page, ARMIES[0]);
  await button(page, 'Ready').click();
  await page.getByText('Saved.').waitFor();

  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await bob.must('match:submit', { matchId, loadout: ARMIES[1] });
  await bob.tick(matchId, 1);
  const frames = await page.evaluateHandle(`{
    const times = [];
    const note = (time) => requestAnimationFrame(note, times.push(time));
    requestAnimationFrame(note);
    times;
  }`);
  await expect
    .poll(() => bob.matches.get(matchId).phase, { ...LONG_TIMEOUT, intervals: [50] })
    .toBe('finished');
  const times = await frames.jsonValue();
  await expect
    .poll(async () => (await scriptSizes()).scripts.join(), LONG_TIMEOUT)
    .toContain('advice-worker');
  const { bytes } = await scriptSizes();
  visitors.closeClients();
  await context.close();
  return { frames: percentOnTime(times), bytes };
}

export async function runBrowser(_workload, _driver, { url }) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const laptop = await playMatch(browser, LAPTOP, url);
    const phone = await playMatch(browser, PHONE, url);
    return {
      scriptKb: laptop.bytes / 1000,
      laptopFrames: laptop.frames,
      phoneFrames: phone.frames,
    };
  } finally {
    await browser.close();
  }
}
