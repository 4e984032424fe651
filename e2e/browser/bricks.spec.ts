import { verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { slowNetwork } from '../support/slow-network.ts';

/** However slow the machine, nobody runs out of lives or loses to the boss before the test ends. */
const SLOW_RULES = {
  preset: 'standard',
  lives: 9,
  speeds: [20, 20, 20],
  boss: { arrival: 5000, patrolTicks: 80, reward: 200, penalty: 50 },
};

const board = (page, name) => page.getByRole('group', { name });

const pageHeight = (page) => page.evaluate(() => document.documentElement.scrollHeight);

/** Where on the page a player sees a column of their field, which has a border one cell wide. */
async function columnOf(page, cell) {
  const { x, width } = await page.getByRole('application').boundingBox();
  return x + ((cell + 1) / 42) * width;
}

/** Retries, since on a slow machine the shot may come between two lives and do nothing. */
const shootUntil = (shoot, watchedBoard, name) =>
  expect(async () => {
    await shoot();
    await expect(watchedBoard.getByRole('img', { name })).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });

test('a laptop and a phone on a slow connection race, a spectator watches, and the replay verifies and plays', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({
    game: 'bricks',
    tickMs: 60,
    rules: SLOW_RULES,
  });
  const line = await slowNetwork(server.port, 150);
  const [laptop, phone, spectator] = await Promise.all([
    device(LAPTOP, { player: ana.player }),
    device(PHONE, { player: bob.player, port: line.port }),
    device({ ...PHONE, viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' }),
  ]);
  const serverShows = (seat, isTrue) =>
    ana.until(() => ana.snapshots.find(({ view }) => isTrue(view.boards[seat])));
  await Promise.all([laptop, phone, spectator].map((page) => page.goto(`/m/${matchId}`)));

  await phone.getByRole('radio', { name: /^Ammo/ }).tap();
  expect(await pageHeight(phone)).toBe(PHONE.viewport.height);
  await expectUsable(phone);
  await Promise.all([button(laptop, 'Ready').click(), button(phone, 'Ready').tap()]);

  await laptop.getByRole('application').waitFor();
  await laptop.keyboard.down('a');
  await serverShows(0, ({ paddle }) => paddle === 5);
  await laptop.keyboard.up('a');
  await laptop.mouse.click(await columnOf(laptop, 27), 500);
  await serverShows(0, ({ paddle, phase }) => paddle === 27 && phase === 'playing');
  await shootUntil(() => laptop.keyboard.press('e'), board(spectator, /Ana/), '0 shots');

  for (const part of [board(phone, 'Your board'), board(phone, /Ana/), button(phone, 'Shoot')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const { y } = await phone.getByText('Drag here to steer').boundingBox();
  const finger = await phone.context().newCDPSession(phone);
  const touch = (type, touchPoints) =>
    finger.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x: await columnOf(phone, 20), y }]);
  await touch('touchMove', [{ x: await columnOf(phone, 11), y }]);
  await touch('touchEnd', []);
  await serverShows(1, ({ paddle, phase }) => paddle === 11 && phase === 'playing');
  await shootUntil(() => button(phone, 'Shoot').tap(), board(spectator, /Bob/), /^[012] shot/);
  await expect(button(spectator, 'Shoot')).toHaveCount(0);
  await expectUsable(phone);

  await serverShows(0, ({ score }) => score > 0);
  await laptop.keyboard.press('q');
  await button(laptop, 'Yes, resign').click();
  await expect(heading(phone, 'Victory')).toBeVisible();
  const replay = await server.read(`matches/${matchId}/replay`);
  expect(replay.loadouts).toEqual([{ kit: 'reach' }, { kit: 'ammo' }]);
  expect(verifyReplay(replay, games)).toEqual({ ok: true, value: { winner: 1, reason: 'resign' } });
  await Promise.all([laptop.close(), phone.close()]);
  line.close();

  await button(spectator, 'Replay').tap();
  const time = spectator.getByRole('slider', { name: 'Time' });
  await expect(time).not.toHaveValue('0');
  await time.fill('0');
  await expect(spectator.getByRole('img', { name: 'Field with 43 bricks' })).toHaveCount(2);
  await time.fill(`${replay.ticks}`);
  const { score } = (await ana.phase(matchId, 'finished')).view.boards[0];
  await expect(board(spectator, /Ana/).getByText(`${score} points`)).toBeVisible();
  await expectUsable(spectator);
});

/** With the least share of each screen that the player's field must cover. */
const PHONE_SCREENS = [
  { width: 360, height: 640, share: 0.62 },
  { width: 390, height: 844, share: 0.64 },
  { width: 640, height: 360, share: 0.66 },
  { width: 932, height: 430, share: 0.71 },
];

test('on a phone the field takes most of the screen, and every control fits without scrolling', async ({
  device,
  server,
}) => {
  const settings = { game: 'bricks', rules: SLOW_RULES, tickMs: 1000 };
  const race = await server.pair(settings, ['reach', 'ammo']);
  const cy = await server.player('Cy');
  const solo = await cy.must('match:create', { ...settings, opponent: 'none' });
  await cy.must('match:submit', { matchId: solo.matchId, loadout: 'reach' });

  for (const [{ player }, { matchId }, ownButtons] of [
    [race.ana, race, ['Resign']],
    [cy, solo, ['Pause', 'Quit']],
  ]) {
    const page = await device(PHONE, { player });
    await page.goto(`/m/${matchId}`);
    for (const { width, height, share } of PHONE_SCREENS) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const field = await page.getByRole('application').boundingBox();
        expect((field.width * field.height) / (width * height)).toBeGreaterThanOrEqual(share);
        expect(await pageHeight(page)).toBe(height);
      }).toPass({ timeout: 20_000 });
      for (const name of ['Launch', 'Shoot', 'Mute', ...ownButtons])
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await expectUsable(page);
    await page.close();
  }
});

test('a solo game from the lobby ends in the high-score table and the history', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const page = await device(LAPTOP, { player: ana.player });
  await page.goto('/');
  await page.getByText('Bricks', { exact: true }).click();
  // Checked by a MutationObserver, since the countdown shows for only three seconds.
  const countdown = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const box = document.querySelector('[data-part="get-ready"]')?.getBoundingClientRect();
          if (box) resolve(box.left > 0 && box.bottom < innerHeight);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await button(page, /^Play solo/).click();
  expect(await countdown).toBe(true);
  await page.getByRole('application').press('Space');
  await expect(board(page, 'Your board').getByText(/^[1-9]\d* points$/)).toBeVisible();
  await page.keyboard.press('q');
  await button(page, 'Yes, quit').click();
  await expect(heading(page, 'Game over')).toBeVisible();
  const { outcome } = await server.read(`matches/${page.url().split('/').at(-1)}/replay`);
  const [score] = outcome.scores;

  await link(page, 'High scores').click();
  const row = page.getByRole('table', { name: 'High scores' }).getByRole('row', { name: /Ana/ });
  await expect(row.getByRole('cell', { name: `${score}`, exact: true })).toBeVisible();
  await page.goto(`/p/${ana.player.id}`);
  await expect(
    page.getByText(new RegExp(`${score} points. Quit 0:\\d\\d into level 1`)),
  ).toBeVisible();
});
