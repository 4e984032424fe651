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

/** Has each player field the same army in all these turns, which end the campaign. */
async function decideTurns({ ana, bob, matchId }, turns, armies) {
  for (const turn of turns) {
    await ana.until(() => ana.matches.get(matchId).turn?.number === turn);
    for (const [seat, player] of [ana, bob].entries())
      await player.must('match:decide', { matchId, turn, decision: armies[seat] });
  }
  await ana.phase(matchId, 'finished');
}

test('the coach shows where a campaign turned, and plays an army that would have won', async ({
  device,
  server,
}) => {
  const settings = { game: 'campaign', rules: { wins: 2 } };
  const { ana, bob, matchId } = await server.pair(settings, [STRONG, MIDDLING]);
  // Ana wins the first battle, and then leaves most of her army in the wagon.
  await decideTurns({ ana, bob, matchId }, [2, 3], [army('Kit rock'), MIDDLING]);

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

  const victor = await device(LAPTOP, { player: bob.player });
  await victor.goto(`/m/${matchId}`);
  await expect(suggestion(victor)).toContainText('you would have won battle 1');

  const spectator = await device(LAPTOP);
  await spectator.goto(`/m/${matchId}`);
  await button(spectator, /^Battle 1/).click();
  await expect(heading(spectator, /Ana.? won battle 1/)).toBeVisible();
  await expect(suggestion(spectator)).toContainText(/Bob.? would have won battle 1/);
  await expect(suggestion(spectator)).toContainText(/cost \d+ of the 10 gold/);
  expect(fight(STRONG, await armyIn(suggestion(spectator))).winner).toBe(1);

  await expect(page.getByText(`What if: won in round ${rounds}`)).toBeVisible({ timeout: 30_000 });
});

test('the coach names no turning point after a draw or an early resignation', async ({
  device,
  server,
}) => {
  const page = await device(PHONE);

  const drawn = await server.pair({ game: 'campaign', rules: { wins: 1 } }, [WEAK, WEAK]);
  await decideTurns(drawn, [2, 3], [WEAK, WEAK]);
  await page.goto(`/m/${drawn.matchId}`);
  await expect(coach(page)).toContainText('The campaign was drawn');
  await expect(suggestion(page)).toContainText('would have won battle 3');

  const ahead = await server.pair({ game: 'campaign' }, [STRONG, WEAK]);
  await ahead.ana.until(() => ahead.ana.matches.get(ahead.matchId).turn);
  await ahead.ana.must('match:leave', { matchId: ahead.matchId });
  await page.goto(`/m/${ahead.matchId}`);
  await expect(coach(page)).toContainText(/Ana.? was ahead on leaving the campaign/);
  await expect(heading(page, /Ana.? won battle 1/)).toBeVisible();

  const early = await server.pair({ game: 'campaign', tickMs: 2000 }, [STRONG, WEAK]);
  await early.ana.phase(early.matchId, 'running');
  await early.ana.must('match:leave', { matchId: early.matchId });
  await page.goto(`/m/${early.matchId}`);
  await expect(coach(page)).toContainText('there is nothing to review');
});
