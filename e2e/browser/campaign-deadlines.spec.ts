import { button, expect, PHONE, test } from '../support/fixtures.ts';
import { stall } from './builder-support.ts';
import { bans, expectArmy, expectNoScrolling, give, OPENINGS, part } from './campaign-support.ts';

test('the deadline fields the draft, and a player who is away returns with a touch', async ({
  device,
  server,
}) => {
  const settings = { game: 'campaign', rules: { bans, turnSeconds: 6, wins: 10 } };
  const { ana, bob, matchId } = await server.pair(settings, [OPENINGS[0]]);
  const page = await device(PHONE, { player: ana.player });
  await page.goto(`/m/${matchId}`);
  await expect(button(page, 'Your own')).toBeVisible();
  await bob.must('match:submit', { matchId, loadout: OPENINGS[1] });

  await stall(page, 'shield').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('timer')).toHaveAttribute('data-urgent', 'true');
  await expect(page.locator('[data-turn="3"]')).toBeVisible();
  await expectArmy(page, 'Rook sword shield', 'Kit rock');

  // Bob keeps the turns open by saving drafts, while Ana misses her second.
  bob.socket.on(
    'match',
    ({ turn }) =>
      turn && bob.ask('draft:save', { matchId, turn: turn.number, loadout: OPENINGS[1] }),
  );
  await bob.must('draft:save', { matchId, turn: 3, loadout: OPENINGS[1] });
  await expect(part(page, 'turn-status')).toContainText('You missed two turns. Tap anywhere');
  await expectNoScrolling(page);
  await part(page, 'hint').tap();
  await bob.until(() => !bob.matches.get(matchId).seats[0].away);
});

test('a player is told if their army reaches the server after the turn', async ({
  device,
  server,
}) => {
  const settings = { game: 'campaign', rules: { bans }, tickMs: 300 };
  const { ana, bob, matchId } = await server.pair(settings, ['Rook sword', 'Pike rock']);
  const page = await device(PHONE, { player: ana.player, hasBadWifi: true });
  await page.goto(`/m/${matchId}`);
  await expect(part(page, 'turn')).toBeVisible();
  page.wifi.drop();
  await expect(part(page, 'turn-status')).toContainText('You are offline');
  await give(page, 'axe', 0);
  await button(page, 'Ready').tap();
  // Two shields take 100 rounds, so the battle is still on when the page is back.
  for (const player of [ana, bob])
    await player.must('match:decide', { matchId, turn: 2, decision: 'Slow shield' });
  page.wifi.restore();
  await expect(page.getByRole('alert')).toContainText('it did not count');
});
