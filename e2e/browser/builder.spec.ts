import { readFileSync } from 'node:fs';
import { readItemTable } from '../../shared/games/armies/item-table.ts';
import { ITEMS } from '../../shared/games/armies/items.ts';
import {
  button,
  copiedBy,
  expect,
  expectUsable,
  LAPTOP,
  pasteArmy,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { rename, shownArmy, stall, unit, unitName } from './builder-support.ts';

async function openBuilder(device, server, size, rules = 'classic') {
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', { game: 'armies', rules });
  const page = await device(size, { player: ana.player });
  await page.goto(`/m/${matchId}`);
  const submitted = () =>
    ana.last('seat').loadout?.units.map(({ name, items }) => [name, ...items].join(' '));
  const takeOtherSeat = async () => (await server.player('Bob')).must('match:join', { matchId });
  return { page, submitted, takeOtherSeat };
}

const editor = (page) => page.getByRole('group', { name: /^Edit/ });
const picture = (page, item) => stall(page, item).locator('[data-part="handle"]');
const litPositions = (page) =>
  page
    .locator('[data-position][data-lit="true"]')
    .evaluateAll((places) => places.map(({ dataset }) => Number(dataset.position)));
const expectArmy = (page, ...units) => expect.poll(() => shownArmy(page)).toEqual(units);

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const mouseOf = ({ mouse }) => ({
  press: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
  move: ({ x, y }) => mouse.move(x, y),
  release: () => mouse.up(),
  cancel: (page) => page.keyboard.press('Escape').then(() => mouse.up()),
});

/** Real touches, which the browser may take for scrolling. */
async function fingerOf(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    press: (point) => send('touchStart', point),
    move: (point) => send('touchMove', point),
    release: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
  };
}

/** Leaves the pointer pressed. */
async function drag(pointer, source, target) {
  // Waits until both are in view, still and uncovered.
  for (const control of [target, source]) await control.hover({ trial: true });
  const [from, to] = [await centreOf(source), await centreOf(target)];
  await pointer.press(from);
  for (const part of [0.25, 0.5, 1])
    await pointer.move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
}

for (const [name, size, pointerOf] of [
  ['mouse', LAPTOP, mouseOf],
  ['finger', PHONE, fingerOf],
]) {
  test(`a ${name} drags items onto units and units into order, and can cancel`, async ({
    device,
    server,
  }) => {
    const { page } = await openBuilder(device, server, size);
    const pointer = await pointerOf(page);
    await pasteArmy(page, 'A dagger shield\nB rock');

    await drag(pointer, picture(page, 'fireball'), unit(page, 1));
    await expect.poll(() => litPositions(page)).toEqual([0, 1, 2, 3]);
    await pointer.cancel(page);
    await expect.poll(() => litPositions(page)).toEqual([]);
    await expectArmy(page, 'A dagger shield', 'B rock');

    await drag(pointer, picture(page, 'sword'), unit(page, 0));
    await pointer.release();
    await drag(pointer, picture(page, 'wand'), button(page, 'Add a unit'));
    await pointer.release();
    await expectArmy(page, 'A sword shield', 'B rock', expect.stringMatching(/ wand$/));

    await drag(pointer, unit(page, 0), unit(page, 2));
    await pointer.release();
    await expectArmy(page, 'B rock', expect.stringMatching(/ wand$/), 'A sword shield');
    await expect(unit(page, 2).locator('[data-pose="nap"]')).toBeVisible();
    await expect(editor(page)).toBeHidden();
  });
}

test('a phone shows five units, stalls and Ready at once, and the army stays as a finger scrolls', async ({
  device,
  server,
}) => {
  const { page, takeOtherSeat } = await openBuilder(device, server, PHONE, 'budget');
  await takeOtherSeat();
  await expect(page.getByRole('timer').first()).toBeVisible();
  const army = [0, 1, 2, 3, 4].map((position) => unit(page, position));
  const expectInView = async (...controls) => {
    const bar = await page.locator('[data-part="submit-bar"]').boundingBox();
    await expect(button(page, 'Ready')).toBeInViewport({ ratio: 1 });
    for (const control of controls) {
      const { x, y, width, height } = await control.boundingBox();
      expect(Math.min(x, y, 360 - x - width, bar.y - y - height)).toBeGreaterThanOrEqual(0);
    }
  };
  await expectInView(...army, ...['wand', 'fireball', 'sword'].map((item) => stall(page, item)));
  await expect(stall(page, 'fireball')).toContainText('From front 4 Hits 4');
  expect((await army[0].boundingBox()).x).toBeGreaterThan((await army[1].boundingBox()).x);

  const before = await shownArmy(page);
  const finger = await fingerOf(page);
  await drag(finger, stall(page, 'fireball').getByText('Hits 4'), unit(page, 2));
  await finger.release();
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(150);
  await expectInView(...army);
  expect(await shownArmy(page)).toEqual(before);
});

test('by taps in either order: add, name, equip and reorder, with warnings and a preview; the draft survives a reload', async ({
  device,
  server,
}) => {
  const { page, submitted } = await openBuilder(device, server, PHONE);
  await pasteArmy(page, 'Front shield');
  await button(page, 'Add a unit').tap();
  await expect(stall(page, 'sword')).toContainText('Out of range here');
  await stall(page, 'sword').tap();
  await editor(page).getByRole('textbox').fill('Sir Robin ');
  await expect(editor(page)).toContainText('The sword is out of range');
  await expect(editor(page)).toContainText('1/2 slots');
  await expect(stall(page, 'cannon')).toContainText('Replaces sword');
  await button(page, 'Done').tap();

  await stall(page, 'spear').tap();
  expect(await litPositions(page)).toEqual([0, 1]);
  await expectUsable(page);
  await unit(page, 1).tap();
  const preview = page.getByRole('region', { name: /Whom you hit/ }).locator('strong');
  await expect(preview).toHaveText(['−8', '−6', 'safe', 'safe', 'safe']);

  await unit(page, 1).tap();
  await button(page, 'Move Sir_Robin forward').tap();
  await expect(page.getByText('is out of range')).toHaveCount(0);
  await expect(preview).toHaveText(['−15', '−6', 'safe', 'safe', 'safe']);

  await page.reload();
  await button(page, 'Ready').tap();
  await expect.poll(submitted).toEqual(['Sir_Robin sword spear', 'Front shield']);
  await unit(page, 1).tap();
  await button(page, 'Remove unit').tap();
  await expect(page.getByText('not sent yet')).toBeVisible();
  await button(page, 'Send changes').tap();
  await expect.poll(submitted).toEqual(['Sir_Robin sword spear']);
});

test('by keyboard alone, with the focus following each change', async ({ device, server }) => {
  const { page, submitted } = await openBuilder(device, server, LAPTOP);
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  };

  await tabTo(unit(page, 0));
  await page.keyboard.press('Enter');
  await tabTo(button(page, 'Move Rook back'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Rook is now at position 2.')).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(unit(page, 2)).toBeFocused();

  await tabTo(stall(page, 'hammer'));
  await page.keyboard.press('Enter');
  await expect(unit(page, 0)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(stall(page, 'hammer')).toBeFocused();
  await page.keyboard.press('Enter');
  await tabTo(button(page, /^Tarn cannon Out of range Replaces cannon/));
  await page.keyboard.press('Space');
  await expect(button(page, /^Tarn hammer/)).toBeFocused();

  await tabTo(button(page, 'Ready'));
  await page.keyboard.press('Enter');
  await expect
    .poll(submitted)
    .toEqual([
      'Bryn spear armor',
      'Wren fireball helmet',
      'Rook sword shield',
      'Sage wand gloves',
      'Tarn hammer',
    ]);
});

test('a custom table of 100 items, with long names and large numbers, fits a phone', async ({
  device,
  server,
}) => {
  const most = 1_000_000;
  const huge = { att: most, def: most, slots: 1, range: most, radius: most, price: most };
  const items = Array.from({ length: 100 }, (_, n) => ({
    ...huge,
    name: `${n}x`.padEnd(100, 'w'),
  }));
  const [first, last] = [items[0].name, items[99].name];
  const { page } = await openBuilder(device, server, PHONE, { items, budget: most });
  const name = 'Ж'.repeat(100);
  await pasteArmy(page, `${name} ${first}`);
  await unit(page, 0).tap();
  await expect(stall(page, last)).toContainText('1000000 over the budget');
  await button(page, `Remove the ${first}`).tap();
  await stall(page, last).tap();
  await expectArmy(page, `${name} ${last}`);
  await expect(stall(page, last)).toContainText('1000000 att 1000000 def Anywhere Hits all');
  await expect(unit(page, 0)).toBeInViewport({ ratio: 1 });
  const overflowing = await page
    .locator('html, [data-part="stalls"] button, [data-part="unit-editor"]')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(overflowing).toBe(0);
});

test('text is pasted with clear errors and copied back unchanged; a ready-made army can be undone', async ({
  device,
  server,
}) => {
  const { page } = await openBuilder(device, server, LAPTOP);
  await button(page, 'As text').click();
  await page.getByRole('textbox', { name: 'Army text' }).fill('Ana armour');
  await expect(page.getByRole('alert')).toHaveText(
    "Line 1: no item 'armour'; did you mean 'armor'?",
  );
  await button(page, 'Close').click();

  const text = '2\n#1 wand aura\na,b axe\n';
  await pasteArmy(page, text);
  for (const title of ['War band', 'Shield wall', 'Artillery', 'Firestorm', 'Random']) {
    await button(page, title).click();
    await expect(unitName(page, 4)).toBeVisible();
    await expect(button(page, 'Ready')).toBeEnabled();
  }
  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await button(page, 'As text').click();
  expect(await copiedBy(page, 'Copy')).toBe(text);
});

test('an unfinished army cannot be sent, and a second tab shares the draft and the seat', async ({
  device,
  server,
}) => {
  const { page } = await openBuilder(device, server, LAPTOP);
  const secondTab = await page.context().newPage();
  await secondTab.goto(page.url());
  await rename(secondTab, 0, '');
  await expect(page.getByRole('alert')).toHaveText('Position 0: the unit has no name.');
  await expect(button(page, 'Ready')).toBeDisabled();

  await rename(secondTab, 0, 'Eva');
  await button(secondTab, 'Ready').click();
  await expect(page.getByText('Saved.')).toBeVisible();
});

test('the rules page lists every item, and its table file reads back unchanged', async ({
  device,
}) => {
  const page = await device(LAPTOP);
  await page.goto('/rules');
  await expect(page.getByRole('rowheader')).toHaveText(ITEMS.map(({ name }) => name));
  await expect(page.getByRole('row', { name: /^hammer/ }).getByRole('cell')).toHaveText([
    '8',
    '2',
    '2',
    '1',
    '2',
    '4',
    'From front 2 Hits 3',
  ]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save the table' }).click(),
  ]);
  expect(readItemTable(readFileSync(await download.path(), 'utf8'))).toEqual({
    ok: true,
    value: ITEMS,
  });
});
