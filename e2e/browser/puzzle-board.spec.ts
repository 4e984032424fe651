import { COURSE } from '../../shared/games/armies/puzzles/course.ts';
import { hintsFor } from '../../shared/games/armies/puzzles/hints.ts';
import { button, expect, expectUsable, LAPTOP, PHONE, test } from '../support/fixtures.ts';
import { shownArmy, stall, unit } from './builder-support.ts';
import { part, slot } from './campaign-support.ts';
import { buildArmy, fightPuzzle } from './puzzle-support.ts';

const [FIRST] = COURSE;
/** Eight stalls and five enemies, and among the items a sword, a rock and a helmet. */
const FULL = COURSE.find(
  ({ market, enemy }) =>
    new Set(market).size === 8 &&
    enemy.units.length === 5 &&
    ['sword', 'rock', 'helmet'].every((item) => market.includes(item)),
);

async function open(device, size, { id }, player?) {
  const page = await device(size, { player });
  await page.goto(`/puzzles/${id}`);
  await expect(button(page, 'Fight')).toBeVisible();
  return page;
}

/** The units' items, without their names. */
const expectItems = (page, ...units) =>
  expect
    .poll(async () => (await shownArmy(page)).map((line) => line.replace(/^\S+ /, '')))
    .toEqual(units);

const expectPointerAt = (page, target) =>
  expect(async () =>
    expect(await part(page, 'pointer').boundingBox()).toEqual(
      Object.fromEntries(
        Object.entries(await target.boundingBox()).map(([key, px]) => [key, expect.closeTo(px, 0)]),
      ),
    ),
  ).toPass();

test('the first puzzle points at each tap, plays its battle and gives three stars', async ({
  device,
}) => {
  const page = await open(device, PHONE, FIRST);
  await expect(part(page, 'puzzle-idea')).toHaveText(FIRST.idea);
  for (const target of [stall(page, FIRST.market[0]), unit(page, 0)]) {
    await expectPointerAt(page, target);
    await target.tap();
  }
  await expectPointerAt(page, button(page, 'Fight'));
  await expectUsable(page);

  const result = await fightPuzzle(page, { watch: true });
  await expect(result).toBeFocused();
  await expect(result).toHaveAccessibleName('Victory 3 of 3 stars');
  await expect(result).toHaveAccessibleDescription(/The enemy fell in round \d+.*which is par/);
  await expect(part(page, 'field')).toBeInViewport({ ratio: 1 });
  await expectUsable(page);
  await button(page, 'Back to my army').tap();
  await expect(unit(page, 0)).toBeFocused();
  await expect(part(page, 'pointer')).toBeHidden();
});

test('the tutorial sends an item that does not fit to a new unit', async ({ device }) => {
  const page = await open(device, PHONE, { id: 'range' });
  await buildArmy(page, [['sword']]);
  await stall(page, 'sword').click();
  await expect(part(page, 'prompt')).toContainText('Tap your unit to give it this too');
  await stall(page, 'crossbow').click();
  await expect(part(page, 'prompt')).toContainText('Your unit has no room for it.');
});

test('a full board fits a small phone, and its draft survives a reload', async ({ device }) => {
  const page = await open(device, PHONE, FULL);
  await buildArmy(page, [['rock', 'helmet'], ['sword']]);
  await expect(unit(page, 1)).toContainText('Out of range');
  await expect(stall(page, 'sword')).toContainText('Sold out');
  await expect(part(page, 'puzzle-cost')).toHaveText('Cost 7 gold');
  await part(page, 'enemy').getByRole('button').first().tap();
  await expect(part(page, 'details')).toContainText(FULL.enemy.units[0].items[0]);
  await expectUsable(page);
  const { overflow, smallestFont } = await part(page, 'puzzle').evaluate((board) => ({
    overflow: board.scrollHeight - board.clientHeight,
    smallestFont: Math.min(
      ...[...board.querySelectorAll('*')]
        .filter((each) => each.offsetWidth > 1)
        .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()))
        .map((each) => parseFloat(getComputedStyle(each).fontSize)),
    ),
  }));
  expect(overflow).toBe(0);
  expect(smallestFont).toBeGreaterThanOrEqual(11);

  await page.reload();
  await expectItems(page, 'rock helmet', 'sword');
  await page.evaluate((id) => {
    const army = { units: [{ name: 'Ash', items: ['sword', 'sword'] }] };
    localStorage.setItem('muster.puzzleDrafts', JSON.stringify([null, { id, army }]));
  }, FULL.id);
  await page.reload();
  await expect(part(page, 'puzzle-cost')).toHaveText('Cost 0 gold');
});

test('items and units are moved by dragging and by keyboard', async ({ device }) => {
  const page = await open(device, LAPTOP, FULL);
  await stall(page, 'rock').dragTo(unit(page, 0));
  await stall(page, 'sword').dragTo(unit(page, 1));
  await stall(page, 'helmet').press('Enter');
  await page.keyboard.press('Enter');
  await expectItems(page, 'rock helmet', 'sword');

  await slot(page, 0, 1).dragTo(unit(page, 1));
  await unit(page, 1).press('Enter');
  await unit(page, 0).press('Enter');
  await expectItems(page, 'sword helmet', 'rock');

  await unit(page, 0).press('Enter');
  await page.keyboard.press('Enter');
  await button(page, 'Put it back').press('Enter');
  await expectItems(page, 'helmet', 'rock');
  await unit(page, 1).dragTo(part(page, 'stalls'), { force: true });
  await expectItems(page, 'helmet');

  await button(page, 'Clear').click();
  await expectItems(page);
  await button(page, 'Undo').click();
  await expectItems(page, 'helmet');
});

test('two defeats say why and offer hints, which end in the solution', async ({ device }) => {
  const page = await open(device, PHONE, FULL);
  await buildArmy(page, [['rock']]);
  await expect(await fightPuzzle(page)).toContainText(/Defeat.*Your army fell in round \d+/);
  await expect(button(page, 'Get a hint')).toBeHidden();
  await button(page, 'Try again').press('Enter');
  await fightPuzzle(page);
  await button(page, 'Get a hint').tap();

  const hints = part(page, 'puzzle-hints').getByRole('listitem');
  await expect(hints).toHaveText([FULL.hint]);
  for (const index of hintsFor(FULL).keys()) {
    await button(page, 'Next hint').press('Enter');
    await expect(hints).toHaveCount(index + 2);
  }
  await expect(button(page, 'No more hints')).toBeDisabled();
  await expect(hints.nth(1)).toContainText('The solution has');
  await expectUsable(page);

  await button(page, 'Watch the solution').tap();
  await expect(button(page, 'Skip')).toBeFocused();
  await expect(page.getByRole('region', { name: 'Battlefield' })).toContainText('The solution');
  await page.keyboard.press('Enter');
  await expect(part(part(page, 'puzzle-solution'), 'item')).toHaveText(
    FULL.solution.units.flatMap(({ items }) => items),
  );
  await expect(page.getByRole('img', { name: /stars/ })).toHaveCount(0);
  await button(page, 'Back to my army').press('Enter');
  await expectItems(page, 'rock');
});

test('today’s puzzle has no hints, sends a double tap once, and keeps a refused army', async ({
  device,
  server,
}) => {
  const { player } = await server.player('Ana');
  const { market } = await (await fetch(`${server.url}/api/puzzles/daily`)).json();
  const page = await open(device, PHONE, { id: 'daily' }, player);
  await expect(part(page, 'puzzle-idea')).toContainText('The solution shows tomorrow.');
  await expect(button(page, 'Hint')).toBeHidden();
  await buildArmy(page, [[market[0]]]);

  const held = [];
  await page.route('**/attempts', (route) => held.push(route));
  await button(page, 'Fight').dblclick();
  await expect(button(page, 'Sending…')).toBeDisabled();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  const error = { code: 'ERR_BAD_REQUEST', message: 'that day is over' };
  await held[0].fulfill({ status: 400, json: { error } });
  await expect(page.getByRole('alert')).toHaveText('That day is over.');
  expect(held).toHaveLength(1);
  await expectItems(page, market[0]);

  await page.unroute('**/attempts');
  await expect(await fightPuzzle(page)).toContainText(/fell in round \d+/);
});
