import { games } from '../../shared/games/registry.ts';
import { button, expect, expectUsable, heading, LAPTOP, PHONE } from '../support/fixtures.ts';
import { pasteArmy, test } from '../support/fixtures.ts';
import { emulateOldBrowser } from '../support/old-browser.ts';
import { releasedFolder } from '../support/released.ts';

function recordPolyfills(page) {
  const names = new Set();
  page
    .context()
    .on('request', (request) => names.add(/polyfill-(page|built-ins)/.exec(request.url())?.[1]));
  return () => [...names].filter(Boolean).sort();
}

test('an old phone plays a current laptop, and only the phone fetches polyfills', async ({
  device,
}) => {
  const [phone, laptop] = [await device(PHONE, { preset: 'classic' }), await device(LAPTOP)];
  const [ofPhone, ofLaptop] = [recordPolyfills(phone), recordPolyfills(laptop)];
  await emulateOldBrowser(phone);
  await phone.goto('/');
  await expect(heading(phone, /Build an army/)).toBeVisible();
  expect(await phone.evaluate(() => [typeof Object.groupBy, typeof Intl.Segmenter])).toEqual([
    'undefined',
    'undefined',
  ]);
  await phone.getByLabel('Your name').fill('Jana');
  await button(phone, /Open a public match/).tap();
  await phone.waitForURL(/\/m\//);
  await laptop.goto(new URL(phone.url()).pathname);
  await laptop.getByLabel('Your name').fill('Tomáš');
  await button(laptop, 'Take the seat').click();
  await pasteArmy(laptop, 'A cannon\nB cannon\nC cannon\nD cannon\nE cannon');
  await button(laptop, 'Ready').click();

  await button(phone, 'As text').tap();
  await expect(phone.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await phone.keyboard.press('Escape');
  await expect(phone.getByRole('dialog')).toBeHidden();
  await expect(button(phone, 'As text')).toBeFocused();
  await pasteArmy(phone, 'Jana rock');
  await button(phone, 'Ready').tap();

  await expect(heading(phone, 'Defeat')).toBeVisible();
  await expect(heading(laptop, 'Victory')).toBeVisible();
  for (const page of [phone, laptop]) await expect(button(page, 'Watch that battle')).toBeVisible();
  expect([ofPhone(), ofLaptop()]).toEqual([['built-ins', 'page'], []]);
});

/** Where each element is, to the pixel. */
const layoutOf = (page) =>
  page.locator('main').evaluate((main) =>
    [...main.querySelectorAll('*')].map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return { name: each.getAttribute('class') ?? each.localName, box: [x, y, width, height] };
    }),
  );

async function misplaced(current, old) {
  const [wanted, got] = await Promise.all([layoutOf(current), layoutOf(old)]);
  return wanted
    .filter(({ box }, index) => !box.every((n, side) => Math.abs(n - got[index]?.box[side]) < 1.5))
    .map(({ name }) => name);
}

const REPLAYS = {
  campaign: 'v1-blitz',
  armies: 'v1-battle',
  towers: 'v1-standard',
  arena: 'v1-duel',
  impostor: 'v1-duel',
  bricks: 'v1-race',
};

test('every editor and board has the same layout in an old browser as in a current one', async ({
  device,
}) => {
  const still = { ...LAPTOP, reducedMotion: 'reduce' };
  const pages = [await device(still), await device(still)];
  await emulateOldBrowser(pages[1]);
  const onBoth = (act) => Promise.all(pages.map(act));
  async function compare(what) {
    for (const { viewport } of [PHONE, LAPTOP]) {
      await onBoth((page) => page.setViewportSize(viewport));
      const message = `${what} at ${viewport.width} px`;
      await expect.poll(() => misplaced(...pages), { message }).toEqual([]);
    }
  }

  await onBoth((page) => page.goto('/workshop'));
  for (const { id } of games.current) {
    await onBoth(async (page) => {
      const tab = button(page.getByRole('group', { name: 'Game' }), new RegExp(id, 'i'));
      await tab.click();
      await expect(tab).toHaveAttribute('aria-pressed', 'true');
    });
    await compare(`the editor of ${id}`);
  }
  await onBoth((page) => page.goto('/replay'));
  for (const { id } of games.current) {
    const file = `${releasedFolder(id)}${REPLAYS[id]}.json`;
    await onBoth(async (page) => {
      await page.getByLabel('Choose a replay file').setInputFiles(file);
      // Pauses first: setting the slider to the value that it already has would not.
      await button(page, 'Step forward').press('Enter');
      await page.getByRole('group', { name: 'Playback' }).getByRole('slider').fill('3');
    });
    await compare(`the board of ${id}`);
    await onBoth((page) => button(page, 'Close the replay').click());
  }
});

test('a browser that lacks a single feature fetches only the file that has it', async ({
  device,
}) => {
  for (const [feature, file] of [
    [['Array', 'toSorted'], 'built-ins'],
    [['AbortSignal', 'timeout'], 'page'],
  ]) {
    const page = await device(PHONE);
    const fetched = recordPolyfills(page);
    await emulateOldBrowser(page, [feature]);
    await page.goto('/');
    await page.getByLabel('Your name').fill('Jana');
    await button(page, /Play the house bot/).tap();
    await expect(button(page, 'Ready')).toBeVisible();
    expect(fetched()).toEqual([file]);
  }
});

test('a browser that is too old, or has scripts off, is told so', async ({
  device,
  browser,
  server,
}) => {
  const lacking = await device(PHONE);
  await emulateOldBrowser(lacking, [['ResizeObserver']]);
  // Not a `device`, since this page has to throw.
  const unparsing = await browser.newPage({ baseURL: `http://muster.test:${server.port}` });
  await unparsing.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax of a later year' }),
  );
  for (const page of [lacking, unparsing]) {
    await page.goto('/t/any');
    await expect(heading(page, 'This browser is too old')).toBeVisible();
    await expect(page.getByRole('main')).toContainText(
      'iOS 15, Safari 15, Chrome 100 or Firefox 115',
    );
  }
  await unparsing.close();
  await expectUsable(lacking);

  const scriptless = await device({ ...PHONE, javaScriptEnabled: false });
  await scriptless.goto('/');
  await expect(heading(scriptless, 'Muster needs JavaScript')).toBeVisible();
});

for (const [symptom, replaceWebSocket] of Object.entries({
  throws: () => {
    window.WebSocket = function () {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    };
  },
  'never opens': () => {
    window.WebSocket = class {
      close() {}
    };
  },
})) {
  test(`a page polls if its WebSocket ${symptom}`, async ({ device }) => {
    const page = await device(PHONE);
    await page.clock.install();
    await page.addInitScript(replaceWebSocket);
    await page.goto('/');
    await expect(async () => {
      if (symptom === 'never opens') await page.clock.fastForward(3000);
      await expect(page.getByText('The field is quiet.')).toBeVisible({ timeout: 300 });
    }).toPass({ intervals: [0], timeout: 20_000 });
  });
}
