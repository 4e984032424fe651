import { fight } from '../../shared/games/armies/fight.ts';
import { army } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';

const STRONG = army('Rook sword armor', 'Pike slingshot', 'Kit rock', 'Lark crossbow');
const MIDDLING = army('Moss spear helmet', 'Bryn axe', 'Edda rock');
const WEAK = army('Finn axe');

const coach = (page) => page.getByRole('region', { name: 'The coach' });
const suggestion = (page) => page.locator('[data-part="suggestion"]');

async function armyIn(part) {
  const units = await part.getByRole('list', { name: 'Units' }).getByRole('listitem').all();
  const items = units.map((unit) => unit.locator('[data-part="item"]').allTextContents());
  return { units: (await Promise.all(items)).map((items) => ({ name: 'Unit', items })) };
}

test('the coach shows where a campaign turned, and plays an army that would have won', async ({
  device,
  server,
}) => {
  const settings = { game: 'campaign', rules: { wins: 2 } };
  const { ana, bob, matchId } = await server.pair(settings, [STRONG, MIDDLING]);
  // Ana wins the first battle, and then leaves most of her army in the wagon.
  for (const turn of [2, 3]) {
    await ana.until(() => ana.matches.get(matchId).turn?.number === turn);
    await ana.must('match:decide', { matchId, turn, decision: army('Kit rock') });
    await bob.must('match:decide', { matchId, turn, decision: MIDDLING });
  }
  await ana.phase(matchId, 'finished');

  const page = await device(PHONE, { player: ana.player });
  await page.route('**/replay', (route) => route.abort());
  await page.goto(`/m/${matchId}`);
  await expect(coach(page).getByRole('alert')).toBeVisible();
  await page.unroute('**/replay');
  await expect(coach(page)).toContainText(/Bob.? took the lead for good in battle 3\./);
  await expect(coach(page).getByRole('button', { name: /^Battle/ })).toHaveText([
    /1 .Ana/,
    /2 .Bob/,
    /3 .Bob/,
  ]);
  await expect(suggestion(page)).toContainText('you would have won battle 3');
  const { winner, rounds } = fight(await armyIn(suggestion(page)), MIDDLING);
  expect(winner).toBe(0);
  await button(page, 'Watch that battle').tap();
  await expect(page.locator('[data-part="what-if"]')).toBeInViewport();
  await expectUsable(page);

  const spectator = await device(LAPTOP);
  await spectator.goto(`/m/${matchId}`);
  await button(spectator, /^Battle 1/).click();
  await expect(heading(spectator, /Ana.? won battle 1/)).toBeVisible();
  await expect(suggestion(spectator)).toContainText(/Bob.? would have won battle 1/);
  await expect(suggestion(spectator)).toContainText(/cost \d+ of the 10 gold/);
  expect(fight(STRONG, await armyIn(suggestion(spectator))).winner).toBe(1);

  await expect(page.getByText(`What if: won in round ${rounds}`)).toBeVisible({ timeout: 30_000 });
});

test('the coach names no turning point when the leader resigns', async ({ device, server }) => {
  const { ana, matchId } = await server.pair({ game: 'campaign' }, [STRONG, WEAK]);
  await ana.until(() => ana.matches.get(matchId).turn);
  await ana.must('match:leave', { matchId });

  const page = await device(PHONE, { player: ana.player });
  await page.goto(`/m/${matchId}`);
  await expect(coach(page)).toContainText('no battle decided it');
  await expect(heading(page, /You won battle 1/)).toBeVisible();
});
