import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { serve } from './muster.ts';
import { badWifi } from './wifi.ts';

export { expect };

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

export const test = base.extend({
  serverFlags: [[], { option: true }],

  /** The built server, as a process of its own. */
  server: async ({ serverFlags }, use) => {
    const data = mkdtempSync(join(tmpdir(), 'muster-test-'));
    const server = Object.assign(await serve(data, 0, serverFlags), { data });
    server.startAgain = async () =>
      Object.assign(server, await serve(data, server.port, serverFlags));
    await use(server);
    await server.kill();
    rmSync(data, { recursive: true, force: true });
    expect(server.output.stderr).toBe('');
  },

  /**
   * Opens a page in a new browser context, optionally behind a simulated bad Wi-Fi link. The test
   * fails if a page requests another origin, violates its content security policy or throws.
   * Its user has chosen `game` before, or nothing if that is null, and perhaps one of its presets
   * and a language.
   */
  device: async ({ browser, server }, use) => {
    const cleanUps = [];
    const problems = [];
    await use(
      async (
        options = LAPTOP,
        { player, game = 'armies', preset, language, hasBadWifi = false, port = server.port } = {},
      ) => {
        const wifi = hasBadWifi ? await badWifi(server.port) : null;
        const host = `muster.test:${wifi?.port ?? port}`;
        const baseURL = `http://${host}`;
        const localStorage = Object.entries({
          'muster.player': player,
          'muster.game': game,
          'muster.language': language,
          'muster.options': preset && { rules: { [game]: { preset } } },
        }).flatMap(([name, value]) => (value ? { name, value: JSON.stringify(value) } : []));
        const storageState = { cookies: [], origins: [{ origin: baseURL, localStorage }] };
        const context = await browser.newContext({ ...options, baseURL, storageState });
        cleanUps.push(
          () => context.close(),
          () => wifi?.close(),
        );
        const checkOrigin = (url) =>
          new URL(url).host === host || problems.push(`requested ${url}`);
        context.on('request', (request) => checkOrigin(request.url()));
        context.on('weberror', (error) => problems.push(error.error().stack));
        context.on(
          'console',
          (line) => /Content Security/i.test(line.text()) && problems.push(line.text()),
        );
        const page = await context.newPage();
        page.on('websocket', (socket) => checkOrigin(socket.url()));
        return Object.assign(page, { wifi });
      },
    );
    for (const cleanUp of cleanUps) await cleanUp();
    expect(problems).toEqual([]);
  },
});

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) =>
  page.getByRole('link', { name, exact: typeof name === 'string' });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });

export async function pasteArmy(page, text) {
  await button(page, 'As text').click();
  await page.getByRole('textbox', { name: 'Army text' }).fill(text);
  await button(page, 'Use this army').click();
}

/** The health that the battlefield shows, in the shape of a view's `hp`. */
export const shownHealth = (page) =>
  page
    .locator('[data-part="field"] > ol')
    .evaluateAll((armies) =>
      armies.map((army) =>
        [...army.querySelectorAll('[data-part="unit-hp"]')].map((hp) => Number(hp.textContent)),
      ),
    );

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Loads axe once for each document, because loading takes longer than checking a small page. */
async function axeViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  });
}

/** Expects no axe violation, no horizontal scrolling, and no control too small for a finger. */
export async function expectUsable(page) {
  if (process.env.MUSTER_SCREENSHOTS) {
    const name = `${basename(test.info().file, '.spec.ts')}-${Date.now()}-${page.viewportSize().width}.png`;
    await page.screenshot({ path: join(process.env.MUSTER_SCREENSHOTS, name) });
  }
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
  const tooSmall = await page
    .locator(':is(button, input, a):not(footer a):visible')
    .evaluateAll((controls) =>
      controls
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
  expect(tooSmall).toEqual([]);
}

/** Expects `cause` to show a text briefly. Uses a MutationObserver, since polling could miss it. */
export async function expectGlimpse(page, selector, text, cause) {
  const watcher = await page.evaluateHandle((selector) => {
    const seen = new Set();
    const observer = new MutationObserver(() => {
      for (const each of document.querySelectorAll(selector)) {
        if (each.offsetHeight > 0 && each.checkVisibility({ visibilityProperty: true }))
          seen.add(each.textContent);
      }
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    return { seen, observer };
  }, selector);
  await cause();
  await expect.poll(() => watcher.evaluate(({ seen }) => [...seen])).toContainEqual(text);
  await watcher.evaluate(({ observer }) => observer.disconnect());
}

/**
 * Presses a copy button and pastes into a new field, since plain HTTP cannot read the clipboard.
 */
export async function copiedBy(page, name) {
  await expectGlimpse(page, 'button', 'Copied', () => button(page, name).click());
  const field = await page.evaluateHandle(() =>
    (document.querySelector('dialog') ?? document.body).appendChild(
      document.createElement('textarea'),
    ),
  );
  await field.focus();
  await page.keyboard.press('ControlOrMeta+V');
  return field.evaluate((element) => (element.remove(), element.value));
}

/** What a phone's camera would read from a screenshot of a page or a part of one. */
export async function qrCodeIn(pageOrLocator) {
  const { data, width, height } = PNG.sync.read(await pageOrLocator.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
