import { verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';

const scores = (page) => page.locator('[data-part="impostor-score"] strong');
const trails = (page) => page.locator('[data-part="impostor-battle"] [data-part="impostor-trail"]');

/** The board is 11.6 cells wide, with the middle of the first cell 0.8 from its edge. */
async function tapCell(page, x, y) {
  const board = page.getByRole('application');
  const cell = (await board.boundingBox()).width / 11.6;
  await board.tap({ position: { x: (x + 0.8) * cell, y: (y + 0.8) * cell } });
}

test('a phone taps out a route, a laptop takes a ready-made plan, and a spectator sees the duel and its replay', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({ game: 'impostor', tickMs: 40 });
  const [laptop, phone, spectator] = await Promise.all([
    device({ ...LAPTOP, reducedMotion: 'reduce' }, { player: ana.player }),
    device({ ...PHONE, reducedMotion: 'reduce' }, { player: bob.player }),
    device(PHONE),
  ]);
  await Promise.all([laptop, phone, spectator].map((page) => page.goto(`/m/${matchId}`)));

  await button(laptop, 'Corners').click();
  await expect(laptop.getByText('points if nobody dies').locator('..')).toContainText('96');
  await button(laptop, /Impostor$/).click();
  await button(laptop, 'Clear').click();
  await laptop.getByRole('application').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter'])
    await laptop.keyboard.press(key);
  await expect(laptop.getByText('The loop closes. 1 of 24 stops, ending at (7,4).')).toBeVisible();
  await button(laptop, 'Ready').click();

  // A tap beside a station lands on it, and a far one walks there.
  await button(phone, 'Clear').tap();
  await tapCell(phone, 3.6, 5);
  await tapCell(phone, 4, 4);
  await tapCell(phone, 10, 10);
  await button(phone, 'Undo').tap();
  await tapCell(phone, 5, 3);
  await expect(phone.getByText(/^Open: 1 more stop to close/)).toBeVisible();
  await expect(phone.getByRole('alert')).toContainText('step 3, from (5,3) back to (3,5)');
  await button(phone, 'Close loop').tap();
  await phone.getByRole('textbox', { name: 'Name' }).fill('<b>Zoë');
  await phone.getByRole('combobox', { name: 'Hat' }).selectOption('Crown');
  await expectUsable(phone);
  await button(phone, 'Ready').tap();

  await expect(heading(spectator, /wins$/)).toBeVisible();
  const replay = await (await server.get(`/api/matches/${matchId}/replay`)).json();
  expect(verifyReplay(replay, games)).toEqual({ ok: true, value: replay.outcome });
  expect(replay.loadouts[1].crew[0]).toMatchObject({
    name: '<b>Zoë',
    hat: 'crown',
    route: [
      [3, 5],
      [4, 4],
      [5, 3],
      [4, 4],
    ],
  });
  const points = replay.outcome.scores.map((score) => `${score} points`);
  for (const page of [laptop, phone, spectator]) await expect(scores(page)).toHaveText(points);
  await expect(heading(laptop, replay.outcome.winner === 0 ? 'Victory' : 'Defeat')).toBeVisible();
  await expect(heading(phone, replay.outcome.winner === 1 ? 'Victory' : 'Defeat')).toBeVisible();
  await expectUsable(laptop);

  await button(spectator, 'Replay').tap();
  // Filling in the cycle that is showing would not pause the replay.
  await spectator.getByRole('slider', { name: 'Cycle' }).press('End');
  await spectator.getByRole('slider', { name: 'Cycle' }).fill('2');
  await expect(spectator.getByRole('list', { name: 'Log' }).last()).toContainText('<b>Zoë+3');
  await expect(trails(spectator)).toHaveCount(10);
  await expectUsable(spectator);
  await spectator.getByRole('slider', { name: 'Cycle' }).fill('23');
  await button(spectator, 'Play').tap();
  await expect(button(spectator, 'Back')).toBeVisible();
  await expect(scores(spectator)).toHaveText(points);
});
