import { AURAS } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, heading, LAPTOP, pasteArmy, test } from '../support/fixtures.ts';
import { trackScripts } from '../support/scripts.ts';

test('a browser reads every directly written frame, and in order', async ({ device, server }) => {
  const { bob, matchId } = await server.pair({ tickMs: 10 }, [AURAS]);
  const page = await device(LAPTOP, { player: bob.player });
  const frames = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const [name, first, tick] = payload.startsWith('42') ? JSON.parse(payload.slice(2)) : [];
      if (name === 'snapshot') frames.push(tick);
      if (name === 'match' && first.phase !== 'preparing') frames.push(first.phase);
    }),
  );
  await page.goto(`/m/${matchId}`);
  await pasteArmy(page, 'A aura\nB aura\nC aura\nD aura\nE aura');
  await button(page, 'Ready').click();
  await expect(heading(page, 'Draw')).toBeVisible({ timeout: 60_000 });
  await expect
    .poll(() => frames)
    .toEqual(['running', ...Array.from({ length: 500 }, (_, n) => n + 1), 'finished']);
});

test('the lobby and an Armies match, coach and all, take under 220 KB of script', async ({
  device,
  server,
}) => {
  const page = await device(LAPTOP, { preset: 'classic' });
  const weigh = trackScripts(page, server.url);
  await page.goto('/');
  await page.getByLabel('Your name').fill('Ana');
  await button(page, /Open a public match/).click();
  await page.waitForURL(/\/m\//);
  const matchId = page.url().split('/').at(-1);
  const bob = await server.player('Bob');
  await bob.must('match:join', { matchId });
  await bob.must('match:submit', {
    matchId,
    loadout: 'A cannon\nB cannon\nC cannon\nD cannon\nE cannon',
  });
  await pasteArmy(page, 'Ana rock');
  const coachAtWork = page.waitForEvent('worker', { timeout: 60_000 });
  await button(page, 'Ready').click();
  await coachAtWork;
  await expect.poll(async () => (await weigh()).scripts.join()).toContain('advice-worker');
  expect((await weigh()).bytes).toBeLessThanOrEqual(220_000);
});

test('the lobby and a campaign, coach and all, take under 220 KB of script', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const page = await device(LAPTOP, { player: ana.player, game: null });
  const weigh = trackScripts(page, server.url);
  await page.goto('/');
  await expect(button(page, /Play the house bot/)).toBeVisible();
  const { matchId } = await ana.must('match:create', { game: 'campaign', tickMs: 10 });
  const bob = await server.player('Bob');
  await bob.must('match:join', { matchId });
  await bob.must('match:submit', { matchId, loadout: 'A fireball' });
  await page.waitForURL(/\/m\//);
  await ana.must('match:submit', { matchId, loadout: 'B rock' });
  await expect(page.locator('[data-part="turn"]')).toBeVisible();
  await ana.must('match:leave', { matchId });
  await expect(page.locator('[data-part="suggestion"]')).toBeVisible();
  await expect.poll(async () => (await weigh()).scripts.join()).toContain('what-if-worker');
  expect((await weigh()).bytes).toBeLessThanOrEqual(220_000);
});
