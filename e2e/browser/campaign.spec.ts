import { verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';
import { shownArmy, stall, unit } from './builder-support.ts';
import { part } from './campaign-support.ts';

const expectTurn = (pages, number) =>
  Promise.all(pages.map((page) => expect(page.locator(`[data-turn="${number}"]`)).toBeVisible()));

async function buy(page, item, position) {
  await stall(page, item).click();
  await unit(page, position).click();
}

async function pressReady(page) {
  await button(page, 'Ready').click();
  await expect(part(page, 'turn-status')).toContainText('Waiting for');
}

test('a phone and a laptop play a campaign before a spectator, through a reload and a crash', async ({
  device,
  server,
}) => {
  // Every item is in every market, so that the purchases can be scripted.
  const terms = { game: 'campaign', rules: { wins: 3, stalls: 16 }, tickMs: 20, private: true };
  const [ana, bob] = [await server.player('Ana'), await server.register('Bob')];
  const { matchId, invite } = await ana.must('match:create', terms);
  const [phone, laptop, spectator] = [
    await device(PHONE, { player: ana.player }),
    await device(LAPTOP, { player: bob }),
    await device(LAPTOP),
  ];
  const everyone = [phone, laptop, spectator];
  await phone.goto(`/m/${matchId}`);
  await laptop.goto(`/m/${matchId}?invite=${invite}`);
  await spectator.goto(`/m/${matchId}`);
  await button(laptop, 'Take the seat').click();
  await button(laptop, /^Raiders/).click();
  await button(laptop, 'Ready').click();
  await button(phone, 'Ready').tap();

  await test.step('a reload keeps the draft, which nobody else sees', async () => {
    await expectTurn(everyone, 2);
    await buy(phone, 'shield', 2);
    await expect.poll(() => ana.last('seat').standby.units[2].items).toEqual(['rock', 'shield']);
    await phone.reload();
    await expect.poll(() => shownArmy(phone)).toContain('Kit rock shield New');
    await pressReady(phone);
    await expect(part(spectator, 'readiness')).toHaveText(['Ready', 'Choosing']);
    await expect(part(spectator, 'gold')).toHaveText(['7', '7']);
    await expect(button(laptop, /^Kit rock/)).not.toContainText('shield');
    await buy(laptop, 'aura', 2);
    await button(laptop, 'Ready').click();
  });

  await test.step('a decision survives a killed server, and one made meanwhile arrives', async () => {
    await expectTurn(everyone, 3);
    await expect(button(laptop, /^Kit rock shield/)).toBeVisible();
    await buy(phone, 'axe', 1);
    await pressReady(phone);
    await server.kill();
    await expect(part(laptop, 'turn-status')).toContainText('You are offline');
    await buy(laptop, 'crossbow', 3);
    await button(laptop, 'Ready').click();
    await server.startAgain();
    await expectTurn(everyone, 4);
    const { armies } = (await server.match(matchId)).turn.offer;
    expect([armies[0].units[1].items, armies[1].units[3].items]).toEqual([['axe'], ['crossbow']]);
  });

  await pressReady(phone);
  await button(laptop, 'Ready').click();
  await expect(heading(phone, 'Victory')).toBeVisible();
  await expect(heading(laptop, 'Defeat')).toBeVisible();
  await expect(part(spectator, 'result')).toContainText(/3–.1/);
  await expect(part(laptop, 'suggestion')).toBeVisible();
  await expectUsable(phone);
  expect(verifyReplay(await server.read(`matches/${matchId}/replay`), games).value).toEqual({
    winner: 0,
    reason: 'wins',
    scores: [3, 1],
  });

  await button(laptop, 'Rematch').click();
  await button(phone, /rematch/i).tap();
  await expect(button(phone, 'Your own')).toBeVisible();
});

test('a wrong custom rule is explained at its field, and is never used', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const phone = await device(PHONE, { player: ana.player, game: 'campaign' });
  await phone.goto('/');
  await button(phone, /^Options/).tap();
  await expect(phone.getByText('This counts whole campaigns')).toBeVisible();
  await phone.getByRole('radio', { name: 'custom' }).check();
  const [wins, seconds] = [phone.getByLabel('Wins needed'), phone.getByLabel('Turn seconds')];
  await wins.fill('99');
  await seconds.clear();
  await expect(wins).toHaveAccessibleDescription('Must be a whole number from 1 to 10.');
  await expect(seconds).toHaveAccessibleDescription('Must be a whole number from 1 to 3600.');
  await expect(phone.getByRole('dialog')).toContainText('First to 4 wins.');
  await seconds.fill('30');
  await button(phone, 'Done').tap();
  await expect(wins).toBeFocused();
  await expect(phone.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);

  await phone.keyboard.press('Escape');
  await button(phone, /Invite a friend/).tap();
  const { rules } = await ana.until(() => ana.last('match'));
  expect(rules.values.wins).toBe(4);
});
