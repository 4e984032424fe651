import { ITEMS } from '../../shared/games/armies/items.ts';
import { army, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  PHONE,
  PROJECTOR,
  shownHealth,
  test,
} from '../support/fixtures.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };

const commentary = (page) => page.locator('[data-part="commentary"]');
const details = (page) => page.getByRole('region', { name: 'Unit details' });
const picture = (page) =>
  page.locator('[data-part="figures"]').evaluate((canvas) => canvas.toDataURL());

/** The figures, once they have come to rest. */
async function restingPicture(page) {
  await page.locator('[data-part="figures"][data-resting="true"]').waitFor();
  return picture(page);
}

/** Opens a match, and keeps its ticks from the page until `deliver` is called with their numbers. */
async function watchByHand(page, matchId) {
  const snapshots = new Map();
  let toPage;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    toPage = socket;
    socket.connectToServer().onMessage((frame) => {
      const [name, first, tick] = frame.startsWith('42') ? JSON.parse(frame.slice(2)) : [];
      if (name === 'snapshot') snapshots.set(tick, frame);
      else if (name !== 'match' || first.phase !== 'finished') socket.send(frame);
    });
  });
  await page.goto(`/m/${matchId}`);
  await expect(heading(page, 'You are watching')).toBeVisible();
  return async (...ticks) => {
    await heading(page, /To arms|Round/).waitFor();
    for (const tick of ticks) {
      await expect.poll(() => snapshots.has(tick)).toBe(true);
      toPage.send(snapshots.get(tick));
      await heading(page, new RegExp(`^Round ${tick}$`)).waitFor();
    }
  };
}

test('after skipped and repeated ticks, the plates and every pixel are as if none were', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({ tickMs: 400 }, [NIKO]);
  const [steady, patchy] = [await device(PHONE), await device(PHONE)];
  const [inOrder, withGaps] = [
    await watchByHand(steady, matchId),
    await watchByHand(patchy, matchId),
  ];
  await bob.must('match:submit', { matchId, loadout: OLDO });

  const pictures = new Set();
  // Oldo falls in round 5, which the second page never gets.
  for (const [all, some] of [
    [
      [1, 2, 3],
      [1, 1, 3, 3],
    ],
    [
      [4, 5, 6],
      [6, 6],
    ],
  ]) {
    await Promise.all([inOrder(...all), withGaps(...some)]);
    const { hp } = bob.snapshots.find(({ tick }) => tick === all.at(-1)).view;
    for (const page of [steady, patchy]) await expect.poll(() => shownHealth(page)).toEqual(hp);
    const expected = await restingPicture(steady);
    expect((await restingPicture(patchy)) === expected).toBe(true);
    pictures.add(expected);
  }
  expect(pictures.size).toBe(2);
  await expect(button(patchy, /^Oldo 0 HP\. Down/)).toBeVisible();
  await expect(commentary(patchy)).toContainText(/Oldo.* down\./);
});

test('a battle opens with both armies, and says who won only after the last blow has landed', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({ tickMs: 1500 }, ['Ada sword sword']);
  const page = await device(LAPTOP);
  await page.clock.install();
  const deliver = await watchByHand(page, matchId);
  await bob.must('match:submit', { matchId, loadout: 'Ben dagger' });
  await expect(page.locator('[data-part="reveal"]')).toHaveText('AnavsBob');
  await expect(commentary(page)).toHaveText('The armies of Ana and Bob take the field.');

  await deliver(5);
  await button(page, 'Round log and health chart').click();
  await expect.poll(() => shownHealth(page)).toEqual([[95], [10]]);
  // A longer jump would time the socket out, and a short one may already lie in the past.
  await expect(async () =>
    page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000),
  ).toPass();
  await deliver(6);
  await page.clock.runFor(900);
  await expect(page.getByRole('group', { name: 'Log and chart' })).toBeHidden();
  expect(await shownHealth(page)).toEqual([[95], [10]]);
  await expect(commentary(page)).not.toContainText('carries the day');
  await page.clock.runFor(300);
  await expect.poll(() => shownHealth(page)).toEqual([[94], [0]]);
  await expect(commentary(page)).toHaveText('Ana carries the day, with one unit left!');
});

test('the keyboard reaches each unit’s numbers and targets, the log and the chart, with no motion', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({}, [NIKO]);
  const page = await device({ ...LAPTOP, reducedMotion: 'reduce' });
  const deliver = await watchByHand(page, matchId);
  await bob.must('match:submit', { matchId, loadout: OLDO });
  await deliver(1);
  expect(await shownHealth(page)).toEqual([
    [96, 87],
    [76, 81, 87, 91],
  ]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await button(page, 'Niko 96 HP. At the front.').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(details(page).getByRole('heading')).toHaveText('Odin 87 HP · 0 def');
  await expect(details(page).getByRole('list', { name: 'Hits' }).getByRole('listitem')).toHaveText([
    'Oldo −11',
    'Ondro −9',
    'Oskar −6',
    'Oto −9',
  ]);
  await expect(page.locator('[data-part="aim-lines"] circle')).toHaveCount(4);
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await expect(details(page)).toBeHidden();

  await button(page, 'Oto 91 HP. Out of range at position 3.').press('Enter');
  await expect(details(page)).toContainText('This weapon is out of range here.');
  await page.setViewportSize({ width: 700, height: 900 });
  await expect(page.locator('[data-layout="columns"]')).toBeVisible();
  await button(page, 'Close the details').press('Enter');
  await expect(button(page, /^Oto/)).toBeFocused();

  await button(page, 'Round log and health chart').press('Enter');
  await expect(page.getByRole('list', { name: 'Attacks of Bob' }).getByRole('listitem')).toHaveText(
    ['OldoNiko −1', 'OndroNiko −2, Odin −10', 'OskarNiko −1, Odin −3'],
  );
  await expect(page.getByRole('img', { name: /Ana went from 200 to 183 HP/ })).toBeVisible();
  await expectUsable(page);
});

test('a unit that reached the front only as the battle ended is not called out of range', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair({}, ['Al sword\nBea sword', 'Cy sword']);
  await ana.phase(matchId, 'finished');
  const page = await device(PHONE);
  await page.goto(`/m/${matchId}`);
  await button(page, 'Bea 100 HP. At the front.').tap();
  await expect(details(page)).toContainText('sword');
  await expect(details(page)).not.toContainText('out of range');
});

test('the commentary tells two units of one name apart by their players', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({}, ['Wren wand']);
  const page = await device(PHONE);
  const deliver = await watchByHand(page, matchId);
  await bob.must('match:submit', { matchId, loadout: 'Wren armor' });
  await deliver(1);
  await expect(commentary(page)).toHaveText(
    'The defence of Wren (Bob) blunts the wand of Wren (Ana) from 12 to 5.',
  );
});

test('the field is painted again when the browser gives its canvases back blank', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  const page = await device({ ...PHONE, reducedMotion: 'reduce' });
  await page.goto(`/m/${matchId}`);
  await heading(page, /wins/).waitFor();
  await restingPicture(page);
  const paintedPixels = () =>
    page.locator('canvas').evaluateAll((all) =>
      all.map(
        (canvas) =>
          canvas
            .getContext('2d')
            .getImageData(0, 0, canvas.width, canvas.height)
            .data.filter((value, n) => n % 4 === 0 && value > 0).length,
      ),
    );
  await page.locator('canvas').evaluateAll((all) => {
    for (const canvas of all) canvas.getContext('2d').reset();
    all[0].dispatchEvent(new Event('contextrestored'));
  });
  await expect
    .poll(async () => (await paintedPixels()).map((count) => count > 1000))
    .toEqual([true, true]);
});

test('five against five fit every screen, with long names and a custom item table', async ({
  device,
  server,
}) => {
  const custom = (name, att, def, range, radius) => ({ name, att, def, slots: 1, range, radius });
  const items = [
    ...ITEMS,
    custom('Thunderstaff_of_the_Old_Kings', 14, 3, 4, 2),
    custom('漁網', 1, 9, 0, 0),
  ];
  const armies = [
    army(
      `${'W'.repeat(100)} sword 漁網`,
      'Žofia_Přemyslovna axe',
      'محمد_بن_عبدالله crossbow',
      '李明李明李明李明 dagger helmet',
      'Tarn cannon',
    ),
    army(
      'Pike spear helmet',
      'Ярослава hammer',
      'Wren fireball armor',
      '👩‍🚀 Thunderstaff_of_the_Old_Kings aura',
      'Moss slingshot',
    ),
  ];
  const { bob, matchId } = await server.pair({ rules: { items } }, [armies[0]]);
  const screens = [];
  for (const [size, layout] of [
    [PHONE, 'columns'],
    [SIDEWAYS, 'lines'],
    [TABLET, 'columns'],
    [LAPTOP, 'lines'],
    [PROJECTOR, 'lines'],
  ]) {
    const page = await device({ ...size, reducedMotion: 'reduce' });
    screens.push({ page, layout, deliver: await watchByHand(page, matchId) });
  }
  await bob.must('match:submit', { matchId, loadout: armies[1] });

  for (const { page, layout, deliver } of screens) {
    await deliver(1);
    await expect(page.locator('[data-part="field"]')).toHaveAttribute('data-layout', layout);
    const plates = await page.locator('[data-part="plate"]').all();
    expect(plates).toHaveLength(10);
    for (const shown of [...plates, commentary(page)])
      await expect(shown).toBeInViewport({ ratio: 0.99 });
    await expectUsable(page);
    // A click fails if anything else lies over the middle of the figure.
    for (const unit of await page.locator('[data-part="unit"] button').all())
      await unit.click({ trial: true });
  }
});

test('the lobby shows before the artwork arrives, and then plays a battle that can be stopped', async ({
  device,
}) => {
  const page = await device(PHONE);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/views-*.js', (route) => held.then(() => route.continue()));
  await page.goto('/');
  await expect(page.getByText('The field is quiet.')).toBeVisible();
  const play = button(page, /Play the house bot/);
  await expect(play).toBeInViewport({ ratio: 1 });
  const before = await play.boundingBox();
  await expect(page.locator('canvas')).toHaveCount(0);

  release();
  const seen = new Set();
  await expect.poll(async () => seen.add(await picture(page)).size).toBeGreaterThan(3);
  expect(await play.boundingBox()).toEqual(before);
  await button(page, 'Stop the demo').tap();
  await restingPicture(page);
  await expect(button(page, 'Start the demo')).toBeVisible();
});
