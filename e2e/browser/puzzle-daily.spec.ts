import { addDays } from '../../server/features/puzzles/calendar.ts';
import { dailyId } from '../../shared/games/armies/puzzles/daily-id.ts';
import { dailyPuzzle } from '../../shared/games/armies/puzzles/daily.ts';
import { judge } from '../../shared/games/armies/puzzles/puzzle.ts';
import {
  button,
  copiedBy,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { part } from './campaign-support.ts';
import { attempt, itemsOf, play } from './puzzle-page-support.ts';
import { buildArmy } from './puzzle-support.ts';

/** Today's puzzle, with its solution and an army that loses. */
async function today(server) {
  const { date } = (await server.call('GET', 'puzzles/daily')).body;
  const puzzle = dailyPuzzle(date);
  const losing = puzzle.market
    .map((item) => ({ units: [{ name: 'Ash', items: [item] }] }))
    .find((army) => !judge(army, puzzle).won);
  return { ...puzzle, date, losing };
}

const rows = (page) => page.getByRole('dialog').locator('tbody tr');

test('a visitor gives a name at Fight, enters the table, and shares a result without the army', async ({
  device,
  server,
}) => {
  const { id, date, par, solution, losing } = await today(server);
  const [ana, bob] = [await server.register('Ana'), await server.register('Bob')];
  for (const army of [losing, solution]) await attempt(server, bob, id, army);
  await attempt(server, ana, id, solution);
  const phone = await device(PHONE);
  await phone.goto('/puzzles/daily');
  await buildArmy(phone, itemsOf(solution));
  await button(phone, 'Fight').tap();
  await button(phone, 'Close').tap();
  await expect(phone.getByText(/needs a name/)).toBeVisible();
  await button(phone, 'Fight').tap();
  await phone.getByLabel('Your name').fill('Nela');
  await button(phone, 'Join and fight').tap();
  await button(phone, /Skip/).tap();
  await expect(part(phone, 'puzzle-result')).toContainText('You are number 1 of 3.');

  await button(phone, 'See the table').tap();
  await expect(rows(phone)).toHaveText([`1Ana ${par}1`, `1Nela ${par}1`, `3Bob ${par}2`]);
  await expect(rows(phone).nth(1)).toHaveAttribute('aria-current', 'true');
  await expect(part(phone, 'streak')).toHaveText('1-day streak');
  await expect(part(phone, 'next-puzzle')).toHaveText(/^Next in (\d+ h )?\d+ min$/);
  await expectUsable(phone);
  await link(phone, 'Bob').tap();
  await expect(phone.getByRole('definition').last()).toHaveText('1');

  const laptop = await device(LAPTOP, { player: bob });
  await laptop.goto('/puzzles');
  await expect(laptop.getByText('You are number 3 of 3.')).toBeVisible();
  await button(laptop, 'Table').click();
  await expect(part(laptop, 'streak').last()).toHaveText('1-day streak');
  expect((await copiedBy(laptop, 'Copy result')).split('\n')).toEqual([
    `Muster daily puzzle ${date} ⭐⭐⭐`,
    '⬛🟩',
    'Attempts: 2',
    'Streak: 1',
    expect.stringMatching(new RegExp(`^http://[^/]+/puzzles/${id}$`)),
  ]);
});

test('a player below the first 50 sees their own row, and no fight is shown that was not counted', async ({
  device,
  server,
}) => {
  const { id, solution, losing } = await today(server);
  const player = await server.register('Jana');
  await attempt(server, player, id, losing);
  for (let count = 1; count <= 50; count++)
    await attempt(server, await server.register(`Player ${count}`), id, solution);
  const page = await device(LAPTOP, { player, hasBadWifi: true });
  await page.goto('/puzzles/daily');
  await buildArmy(page, itemsOf(solution));
  page.wifi.drop();
  await button(page, 'Fight').click();
  await expect(page.getByText(/The server did not answer/)).toBeVisible();
  page.wifi.restore();
  await expect(await play(page, solution)).toContainText('You are number 51 of 51.');
  await button(page, 'See the table').click();
  await expect(rows(page)).toHaveCount(51);
  await expect(rows(page).last()).toHaveText(/^51Jana/);
});

test('yesterday’s puzzle shows its solution, and needs no name', async ({ device, server }) => {
  const yesterday = dailyPuzzle(addDays((await today(server)).date, -1));
  const phone = await device(PHONE);
  await phone.goto('/puzzles');
  await link(phone, 'Yesterday').tap();
  await expect(heading(phone, yesterday.name)).toBeVisible();
  await expect(phone.getByText('Attempts do not count')).toBeVisible();
  await expectUsable(phone);
  await play(phone, yesterday.solution);
});

test('at midnight the board stays, says that the day is over, and offers the new puzzle', async ({
  device,
  server,
}) => {
  const fresh = await today(server);
  const date = addDays(fresh.date, -1);
  const { body: old } = await server.call('GET', `puzzles/${dailyId(date)}`);
  const page = await device(LAPTOP, { player: await server.register('Jana'), hasBadWifi: true });
  await page.clock.install();
  // The page opens an hour before the midnight that the server has already passed.
  const json = { ...old, now: old.endsAt - 3_600_000 };
  await page.route('**/api/puzzles/daily', (route) => route.fulfill({ json }));
  const [over, board] = [page.getByText('This day is over.'), heading(page, old.name)];
  await page.goto('/puzzles/daily');
  await expect(board).toBeVisible();
  await expect(over).toBeHidden();
  await page.clock.fastForward('01:00:05');
  await expect(over).toBeVisible();

  await page.reload();
  await expect(board).toBeVisible();
  await page.unroute('**/api/puzzles/daily');
  page.wifi.drop();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  page.wifi.restore();
  await expect(page.getByText('Reconnecting')).toBeHidden();
  const posted = page.waitForRequest('**/attempts');
  await play(page, dailyPuzzle(date).solution);
  expect((await posted).url()).toContain(old.id);
  await expect(over).toBeVisible();
  await link(page, 'Today’s puzzle').click();
  await expect(heading(page, fresh.name)).toBeVisible();
  await expect(over).toBeHidden();
});
