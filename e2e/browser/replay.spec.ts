import { readFileSync } from 'node:fs';
import { army, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  copiedBy,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  PHONE,
  shownHealth,
  test,
} from '../support/fixtures.ts';
import { ROOT } from '../support/muster.ts';

const slider = (page) => page.getByRole('slider', { name: 'Round' });
const released = (name) => readFileSync(`${ROOT}shared/games/armies/released/${name}.json`, 'utf8');

test('a finished match plays again, with pause, step, scrub and speed, showing what was seen live', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  const page = await device({ ...PHONE, reducedMotion: 'reduce' });
  const expectRound = async (round) => {
    await expect(heading(page, `Round ${round}`)).toBeVisible();
    await expect.poll(() => shownHealth(page)).toEqual(ana.snapshots[round - 1].view.hp);
  };

  await page.clock.install();
  await page.goto(`/m/${matchId}`);
  await button(page, 'Replay').tap();
  await button(page, 'Pause').tap();
  await slider(page).fill('5');
  await expectRound(5);
  await button(page, 'Step back').tap();
  await expectRound(4);
  await slider(page).fill('1');
  await button(page, 'Step forward').tap();
  await expectRound(2);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectUsable(page);

  // Round 3 comes 1231 ms after round 2 at the usual speed.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await expect(slider(page)).toHaveValue('2');
  await button(page, 'Speed 1×').tap();
  await button(page, 'Play').tap();
  await page.clock.runFor(600);
  await expect(slider(page)).toHaveValue('2');
  await page.clock.runFor(30);
  await expect(slider(page)).toHaveValue('3');

  await page.clock.resume();
  await expect(heading(page, /Ana.? wins/)).toBeVisible();
  await expectRound(8);
  await button(page, 'Close the replay').tap();
  await expect(button(page, 'Replay')).toBeFocused();
});

test('a replay file opens again, and one that is damaged, too new or falsified shows an error', async ({
  device,
}) => {
  const page = await device({ ...LAPTOP, reducedMotion: 'reduce' });
  await page.goto('/');
  await page.getByRole('link', { name: 'Open a replay file' }).click();
  const open = (text) =>
    page.getByLabel('Choose a replay file').setInputFiles({
      name: 'replay.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });

  const text = released('v1-battle');
  for (const [contents, message] of [
    [text.slice(0, 300), 'Not valid JSON'],
    [text.replace('"version":1', '"version":2'), 'needs a newer Muster'],
    [text.replace('"winner":0', '"winner":1'), 'its inputs give a win for player 1'],
    [released('v1-forfeit'), 'no battle to show'],
  ]) {
    await open(contents);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expectUsable(page);

  await open(released('v1-resign'));
  await slider(page).press('End');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Bob.? wins.*resigned/);
});

test("the coach's suggestion really wins, in the browser and on the server", async ({
  device,
  server,
}) => {
  const theirs = army('Cato crossbow', 'Dino sword');
  const { bob, matchId } = await server.pair({ rules: 'budget' }, [
    theirs,
    army('Palo crossbow', 'Jano sword'),
  ]);
  await bob.phase(matchId, 'finished');
  const page = await device(PHONE, { player: bob.player });
  await page.goto(`/m/${matchId}`);
  await button(page, 'Coach').tap();
  await expect(heading(page, 'The coach')).toBeInViewport();
  await expect(
    page
      .getByRole('table', { name: 'Units of Bob' })
      .getByRole('row', { name: /Jano/ })
      .getByRole('cell'),
  ).toHaveText(['105', '105', '25']);

  const advice = page.getByText(/^Swap .Palo. and .Jano.\. Then you win in round \d+\.$/);
  const round = Number(/\d+/.exec(await advice.textContent())[0]);
  const suggested = await copiedBy(page, 'Copy that army');
  await button(page, 'Watch that battle').tap();
  await expect(page.getByText('What if', { exact: true })).toBeVisible();
  await slider(page).press('End');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    new RegExp(`You would have beaten .* round ${round}\\.`),
  );

  await page.goBack();
  await expect(page.getByRole('region', { name: 'The coach' })).toBeFocused();
  await expect(advice).toBeInViewport();

  const again = await server.pair({ rules: 'budget' }, [theirs, suggested]);
  expect(await again.bob.phase(again.matchId, 'finished')).toMatchObject({
    tick: round,
    outcome: { winner: 1 },
  });
});

test('a replay’s first picture does not show who is going to win', async ({ device, server }) => {
  const fighter = {
    class: 'orc',
    temperament: 'wary',
    stats: { vitality: 3, might: 1, agility: 1 },
  };
  const pages = [];
  for (const loser of ['ana', 'bob']) {
    const page = await device(LAPTOP);
    const pair = await server.pair({ game: 'arena', tickMs: 500 }, [fighter, fighter]);
    await pair.ana.tick(pair.matchId, 1);
    await pair[loser].must('match:leave', { matchId: pair.matchId });
    await page.goto(`/m/${pair.matchId}`);
    await button(page, 'Replay').click();
    await slider(page).fill(await slider(page).getAttribute('max'));
    await slider(page).fill('0');
    await expect(heading(page, /wins/)).toBeHidden();
    await expect(page.locator('[data-part="commentary"]')).toContainText('The gate shuts');
    pages.push(page);
  }
  const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => new Set(await Promise.all(pages.map(picture))).size).toBe(1);
});
