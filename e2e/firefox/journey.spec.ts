import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.js';
import { expect, test as base } from '../support/fixtures.ts';
import { badWifi } from '../support/wifi.ts';

const PREFERENCES = {
  'network.dns.localDomains': 'muster.test',
  'dom.security.https_first': false,
  // The rest turn off Firefox's own use of the network.
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

const test = base.extend({
  /** Opens a page in a context of its own, in a Firefox that Puppeteer drives. Playwright cannot. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  openFirefox: async ({}, use) => {
    const executablePath = findFirefox();
    if (!executablePath) throw new Error('No Firefox is on PATH or in MUSTER_FIREFOX.');
    const firefox = await launch({
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: PREFERENCES,
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    });
    const errors = [];
    await use(async (url, viewport = { width: 1366, height: 768 }) => {
      const page = await (await firefox.createBrowserContext()).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      await page.setViewport(viewport);
      await page.goto(url);
      return page;
    });
    await firefox.close();
    // Firefox reports a failed WebSocket as an error of the page.
    expect(errors.filter((error) => !error.includes('ws://'))).toEqual([]);
  },
});

const NAME_FIELD = '::-p-xpath(//label[contains(., "Your name")]/..//input)';

/** Unlike Playwright, Puppeteer would click whatever covers the button. */
async function press(page, text) {
  await page.bringToFront();
  const button = await page.waitForSelector(`::-p-xpath(//button[contains(., "${text}")])`);
  await page.waitForFunction(
    (button) => {
      button.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    },
    { polling: 50 },
    button,
  );
  await button.asLocator().click();
}

const textOf = (page) => page.evaluate(() => document.body.textContent);
const expectText = (page, text) => expect.poll(() => textOf(page)).toContain(text);

async function sendArmy(page, text) {
  await press(page, 'As text');
  const field = await page.waitForSelector('dialog textarea');
  await field.evaluate((each) => each.select());
  await field.type(text);
  await press(page, 'Use this army');
  await page.waitForSelector('dialog', { hidden: true });
  await press(page, 'Ready');
}

test('two players name themselves, build, battle and see the result', async ({
  openFirefox,
  server,
}) => {
  const jana = await openFirefox(`http://muster.test:${server.port}/`, { width: 360, height: 640 });
  await jana.locator(NAME_FIELD).fill('Jana');
  await press(jana, 'Armies');
  await press(jana, 'Open a public match');
  await expect.poll(() => jana.evaluate(() => location.pathname)).toContain('/m/');
  const tomas = await openFirefox(await jana.evaluate(() => location.href));
  await tomas.locator(NAME_FIELD).fill('Tomáš');
  await press(tomas, 'Take the seat');

  await sendArmy(tomas, 'A cannon\nB cannon');
  await sendArmy(jana, 'Jana rock');
  await expectText(tomas, 'Victory');
  await expectText(jana, 'Defeat');
  await expectText(jana, 'Watch that battle');
});

test('in an outage the page stops opening WebSockets, so Firefox does not delay the reconnect', async ({
  openFirefox,
  server,
}) => {
  const wifi = await badWifi(server.port);
  const page = await openFirefox('about:blank');
  await page.evaluateOnNewDocument(() => {
    const { fetch, WebSocket } = window;
    window.tries = [];
    window.fetch = (...request) => (window.tries.push('probe'), fetch(...request));
    window.WebSocket = function (url) {
      window.tries.push('dial');
      return new WebSocket(url);
    };
  });
  await page.goto(`http://muster.test:${wifi.port}/`);
  await expectText(page, 'The field is quiet.');
  await page.evaluate(() => (window.tries = []));
  wifi.drop();
  await expect
    .poll(() => page.evaluate(() => window.tries.slice(0, 6)))
    .toEqual(['dial', 'dial', 'dial', 'probe', 'probe', 'probe']);
  wifi.restore();
  await expect.poll(() => textOf(page)).not.toContain('Reconnecting…');
  wifi.close();
});
