import { readReplay, verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';

const option = (page, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
const health = (page) => page.locator('[data-part="arena-health"]');

test('a laptop and a phone make fighters, a spectator sees them fight, and the replay verifies and plays', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({ game: 'arena', tickMs: 40 });
  const [laptop, phone, spectator] = await Promise.all([
    device(LAPTOP, { player: ana.player }),
    device(PHONE, { player: bob.player }),
    device(LAPTOP),
  ]);
  const pages = [laptop, phone, spectator];
  await Promise.all(pages.map((page) => page.goto(`/m/${matchId}`)));

  await option(laptop, 'Orc').click();
  await option(laptop, 'Bold').click();
  await button(laptop, 'Less agility').click();
  await expect(laptop.getByRole('alert')).toHaveText('Spend exactly 5 stat points, not 4.');
  await button(laptop, 'More might').click();
  await laptop.getByRole('textbox', { name: 'Name' }).fill('<b>Gruk</b>');
  await expect(laptop.getByRole('definition')).toHaveText(['288', '57', '10', '20%']);
  await button(laptop, 'Ready').click();

  await option(phone, 'Magician').tap();
  await option(phone, 'Wary').tap();
  await phone.getByRole('textbox', { name: 'Trait' }).fill('Afraid of geese');
  await expectUsable(phone);
  await button(phone, 'Ready').tap();

  const { outcome, tick } = await ana.phase(matchId, 'finished');
  const headlines = {
    0: ['Victory', 'Defeat', /Ana.* wins/],
    1: ['Defeat', 'Victory', /Bob.* wins/],
  }[outcome.winner] ?? ['Draw', 'Draw', 'Draw'];
  for (const [index, page] of pages.entries()) {
    await expect(heading(page, headlines[index])).toBeVisible();
    await expect(health(page)).toHaveText(outcome.scores.map(String));
  }
  const commentary = phone.locator('[data-part="commentary"]');
  await expect(commentary).toHaveText(/knocks .* out|go down together/);
  await expect(commentary).toBeInViewport({ ratio: 1 });
  const { totals } = (await ana.phase(matchId, 'finished')).view;
  const rival = phone.locator('[data-part="arena-card"]').first();
  await expect(rival.getByText('Bold Orc')).toBeInViewport();
  await expect(rival.getByRole('definition')).toHaveText(
    [totals[0].blows, totals[0].damage, 288, 57, 10, '20%'].map(String),
  );
  await expect(spectator.getByText('<b>Gruk</b>')).toBeVisible();
  await expect(spectator.getByText('Afraid of geese')).toBeVisible();
  await expect(phone.getByRole('img', { name: /^Room with/ })).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);

  const replay = readReplay(await (await server.get(`/api/matches/${matchId}/replay`)).text());
  expect(verifyReplay(replay.value, games)).toEqual({ ok: true, value: outcome });

  await button(spectator, 'Replay').click();
  const slider = spectator.getByRole('slider', { name: 'Round' });
  // Seek to the end first, which stops playback wherever it has got to.
  await slider.fill(`${tick}`);
  await slider.fill('1');
  await expect(health(spectator)).toHaveText(['288', '228']);
  await expect(spectator.getByRole('list', { name: /rounds of Ana/ })).toHaveText('1Pursues');
  await slider.fill(`${tick - 1}`);
  await button(spectator, 'Play').click();
  await expect(button(spectator, 'Back')).toBeVisible();
  await expect(health(spectator)).toHaveText(outcome.scores.map(String));
});
