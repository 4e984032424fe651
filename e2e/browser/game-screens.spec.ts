import { createRng, FIXED_SEED } from '../../shared/engine/rng.ts';
import { LAUNCH_TICK } from '../../shared/games/bricks/rules.ts';
import { games } from '../../shared/games/registry.ts';
import { button, expect, LAPTOP, PHONE, test } from '../support/fixtures.ts';

const SCREENS = [PHONE.viewport, { width: 640, height: 360 }, LAPTOP.viewport];

function botLoadout(game) {
  const { bot, presets, competitivePreset } = games.find(game).value;
  return bot.loadout(presets[competitivePreset], createRng(FIXED_SEED), 'normal');
}

const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const { game, rules, parts, count } of [
  {
    game: 'arena',
    rules: { preset: 'duel', rounds: 8 },
    parts: '[data-part="arena-field"], [data-part="arena-card"]',
    count: 3,
  },
  {
    game: 'impostor',
    rules: { preset: 'duel', cycles: 4 },
    parts: '[data-part="impostor-field"]',
    count: 2,
  },
  {
    game: 'bricks',
    rules: { preset: 'standard', raceTicks: 50 },
    parts: '[data-part="bricks-cabinet"]',
    count: 2,
  },
]) {
  test(`the result of ${game} is visible and covers nothing, on any screen`, async ({
    device,
    server,
  }) => {
    const loadout = botLoadout(game);
    const { ana, matchId } = await server.pair({ game, rules }, [loadout, loadout]);
    const page = await device({ ...PHONE, reducedMotion: 'reduce' }, { player: ana.player });
    await page.goto(`/m/${matchId}`);

    const result = page.getByRole('region', { name: 'Result' });
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect(result).toBeInViewport({ ratio: 1 });
      await expect(page.locator(parts).first()).toBeInViewport({ ratio: 1 });
      await expect(async () => {
        const card = await result.boundingBox();
        const boxes = await Promise.all(
          (await page.locator(parts).all()).map((part) => part.boundingBox()),
        );
        expect(boxes.map((box) => overlaps(box, card))).toEqual(Array(count).fill(false));
      }).toPass({ timeout: 20_000 });
    }
  });
}

for (const game of ['arena', 'impostor']) {
  test(`Undo in the editor of ${game} reverts loading a saved loadout, Random and typing`, async ({
    device,
    server,
  }) => {
    const { ana, matchId } = await server.pair({ game });
    await server.call('POST', 'me/loadouts', ana.player, {
      game,
      name: 'Old',
      loadout: botLoadout(game),
    });
    const page = await device({ ...LAPTOP, reducedMotion: 'reduce' }, { player: ana.player });
    await page.goto(`/m/${matchId}`);
    const name = page.getByRole('textbox', { name: 'Name', exact: true });
    const firstName = await name.inputValue();
    await name.clear();
    await name.pressSequentially('Mine');
    await button(page, 'Random').click();
    await button(page, 'Undo').click();
    await button(page, 'Saved').click();
    await button(page, 'Use Old').click();
    await expect(name).not.toHaveValue('Mine');

    // By keyboard, since a click so soon after a dialog closes may count as a double tap.
    for (const restored of ['Mine', firstName]) {
      await button(page, 'Undo').press('Enter');
      await expect(name).toHaveValue(restored);
    }
    await expect(button(page, 'Undo')).toBeDisabled();
  });
}

test('Space launches after a click on Mute, and presses Mute once Tab has reached it', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair({ game: 'bricks', tickMs: 1000 }, ['reach', 'reach']);
  const page = await device(LAPTOP, { player: ana.player });
  await page.goto(`/m/${matchId}`);
  await page.getByRole('application').waitFor();
  const mute = button(page, 'Mute');
  await mute.click();
  await page.keyboard.press('Space');
  const { tick } = await ana.until(() =>
    ana.snapshots.find(({ view }) => view.boards[0].phase === 'playing'),
  );
  expect(tick).toBeLessThan(LAUNCH_TICK);
  await expect(mute).toHaveAttribute('aria-pressed', 'true');

  for (const key of ['Shift+Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(mute).toHaveAttribute('aria-pressed', 'false');
});

test('a paused game of Bricks takes no input, and plays on afterwards', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', { game: 'bricks', opponent: 'none' });
  await ana.must('match:submit', { matchId, loadout: 'reach' });
  const page = await device(LAPTOP, { player: ana.player });
  await ana.must('match:pause', { matchId });
  await page.goto(`/m/${matchId}`);
  await expect(page.getByRole('region', { name: 'Battlefield' }).getByText('Paused')).toBeVisible();
  await expect(button(page, 'Launch')).toBeDisabled();
  await page.keyboard.press('ArrowRight');

  await ana.must('match:resume', { matchId });
  await expect(button(page, 'Launch')).toBeEnabled();
  await page.keyboard.press('ArrowLeft');
  const moved = await ana.until(() =>
    ana.snapshots.find(({ view }) => view.boards[0].paddle !== 20),
  );
  expect(moved.view.boards[0].paddle).toBe(18);
});
