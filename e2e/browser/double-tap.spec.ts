import { army } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, heading, link, pasteArmy, PHONE, test } from '../support/fixtures.ts';
import { shownArmy, stall, unit } from './builder-support.ts';

const DOUBLE_TAPS = {
  finger: async (page, x, y, between) => {
    await page.touchscreen.tap(x, y);
    await between?.();
    await page.touchscreen.tap(x + 6, y - 4);
  },
  mouse: async (page, x, y, between) => {
    if (!between) return page.mouse.dblclick(x, y);
    await page.mouse.click(x, y);
    await between();
    await page.mouse.click(x, y, { clickCount: 2 });
  },
};

/** So that a stall of the machine cannot separate two taps. */
async function withClockStopped(page, action) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await action();
  await page.clock.resume();
}

/** Returns how many of the two taps reached a control. */
async function doubleTap(page, control, tapTwice, between = undefined) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const reached = await page.evaluateHandle(() => {
    const controls = [];
    const note = ({ target }) => controls.push(target.closest('button, a, input, textarea'));
    window.addEventListener('click', note, true);
    return controls;
  });
  await withClockStopped(page, () => tapTwice(page, x + width / 2, y + height / 2, between));
  return reached.evaluate((controls) => controls.filter(Boolean).length);
}

for (const [pointer, tapTwice] of Object.entries(DOUBLE_TAPS)) {
  test(`a double tap of a ${pointer} counts once, unless its control stays`, async ({
    device,
    server,
  }) => {
    const ana = await server.player('Ana');
    const loadout = army('A sword', 'B wand', 'C rock', 'D axe');
    await server.call('POST', 'me/loadouts', ana.player, { game: 'armies', name: 'Old', loadout });
    const page = await device(PHONE, { player: ana.player, preset: 'classic' });
    const dialog = page.getByRole('dialog');
    const reachedBy = (control, between) => doubleTap(page, control, tapTwice, between);
    await page.clock.install();
    await page.goto('/');

    await button(page, /Quick match/).tap();
    const startPanel = () => button(page, /Quick match/).waitFor();
    expect(await reachedBy(button(page, 'Leave the queue'), startPanel)).toBe(1);
    expect(ana.matches.size).toBe(0);

    await button(page, /Play the house bot/).tap();
    expect(await reachedBy(button(page, 'As text'))).toBe(1);
    expect(await reachedBy(button(dialog, 'Use this army'))).toBe(1);
    await button(page, 'Saved').tap();
    expect(await reachedBy(button(dialog, 'Use Old'))).toBe(1);
    await unit(page, 1).tap();
    await stall(page, 'sword').tap();
    expect(await reachedBy(button(page, 'Remove the wand'))).toBe(1);
    expect(await shownArmy(page)).toContain('B sword');
    expect(await reachedBy(button(page, 'Remove unit'))).toBe(1);
    expect(await shownArmy(page)).toEqual(['A sword', 'C rock', 'D axe']);
    expect(ana.last('match').phase).toBe('preparing');

    expect(await reachedBy(button(page, 'Undo'))).toBe(2);
    expect(await shownArmy(page)).toContain('B wand sword');

    // The backdrop closes a dialog too, here above a link.
    await link(page, 'Muster').scrollIntoViewIfNeeded();
    const lobbyLink = await link(page, 'Muster').boundingBox();
    await button(page, 'Saved').tap();
    await expect(button(dialog, 'Use Old')).toBeVisible();
    await withClockStopped(page, () => tapTwice(page, lobbyLink.x + 20, lobbyLink.y + 20));
    await expect(dialog).toBeHidden();
    await expect(button(page, 'Ready')).toBeVisible();
  });
}

/** How many of this site's entries in the tab's history lie before the current one. */
const entriesBehind = (page) => page.evaluate(() => window.navigation.currentEntry.index);

test('Back closes one dialog at a time, and dialogs leave no history entries behind', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const saved = { game: 'armies', name: 'Old', loadout: army('A sword') };
  await server.call('POST', 'me/loadouts', ana.player, saved);
  const page = await device(PHONE, { player: ana.player });
  const dialogs = page.locator('dialog');
  const expectAt = async (path, entries) => {
    await expect(dialogs).toHaveCount(0);
    await expect(page).toHaveURL(path);
    await expect.poll(() => entriesBehind(page)).toBe(entries);
  };
  await page.goto('/');
  await button(page, /Play the house bot/).tap();
  await button(page, 'Saved').tap();
  const matchUrl = page.url();
  await button(page, 'Delete Old').tap();
  await page.goBack();
  await expect(dialogs).toHaveCount(1);
  await page.goBack();
  await expectAt(matchUrl, 1);

  await pasteArmy(page, 'B axe');
  await expectAt(matchUrl, 1);
  await button(page, 'Menu').tap();
  await page.reload();
  await expectAt(matchUrl, 1);

  await button(page, 'Menu').tap();
  await link(dialogs, 'Workshop').tap();
  await expectAt(/\/workshop/, 2);
  await button(page, 'Watch').tap();
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'Menu').tap();
  await button(dialogs, 'Close').tap();
  await expectAt(/\/workshop/, 3);
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expectAt(matchUrl, 1);

  // A redirect to a match closes two open dialogs.
  await button(page, 'Saved').tap();
  await button(page, 'Delete Old').tap();
  const quickId = await server.quickMatch(ana, await server.player('Bob'));
  await expectAt(`/m/${quickId}`, 2);
});

test('a seat link can be opened again, and a stale one costs nobody a seat', async ({
  device,
  server,
}) => {
  const [organiser, ana] = [await server.player('Olga'), await server.player('Ana')];
  const { tournamentId } = await organiser.must('tournament:create', {
    name: 'Cup',
    game: 'armies',
    format: 'swiss',
  });
  await ana.must('tournament:join', { tournamentId });
  const { code } = await organiser.must('tournament:seatCode', {
    tournamentId,
    playerId: ana.player.id,
  });
  const seatLink = `/t/${tournamentId}/claim?name=Ana#${code}`;
  const expectSeated = async (page) => {
    await expect(page).toHaveURL(`/t/${tournamentId}`);
    await expect(page.locator('[data-part="my-place"]')).toBeVisible();
    await expect(button(page, 'Enter the tournament')).toBeHidden();
  };
  const phone = await device(PHONE, { player: await server.register('Lender') });
  await phone.goto(seatLink);
  await button(phone, 'Take the seat here').tap();
  await expectSeated(phone);
  await phone.goto(seatLink);
  await expectSeated(phone);

  await phone.goto(`/t/${tournamentId}/claim?name=Bob#stale`);
  await button(phone, 'Take the seat here').tap();
  await expect(phone.getByRole('alert')).toContainText('mistyped, used or replaced');
  await phone.goto(`/t/${tournamentId}`);
  await expectSeated(phone);

  const newTab = await phone.context().newPage();
  await phone.close();
  await newTab.goto(seatLink);
  await expect(heading(newTab, 'Play on as Ana')).toBeVisible();
  await button(newTab, 'Take the seat here').tap();
  await expectSeated(newTab);
});
