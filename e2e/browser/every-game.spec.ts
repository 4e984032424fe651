import { readdirSync, readFileSync } from 'node:fs';
import { verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { valueOf } from '../../shared/testing/results.ts';
import { button, expect, heading, LAPTOP, test } from '../support/fixtures.ts';
import { releasedFolder } from '../support/released.ts';

/** The game's longest released two-player replay that nobody conceded. */
function replayOf({ id }) {
  const folder = releasedFolder(id);
  return readdirSync(folder)
    .map((name) => ({ file: folder + name, ...JSON.parse(readFileSync(folder + name, 'utf8')) }))
    .filter(({ concession, players }) => !concession && players.length === 2)
    .sort((a, b) => b.ticks - a.ticks)[0];
}

test('a replay of each game gives the same result in the browser as in Node', async ({
  device,
}) => {
  const page = await device({ ...LAPTOP, reducedMotion: 'reduce' });
  await page.goto('/replay');
  for (const replay of games.current.map(replayOf)) {
    const { winner } = valueOf(verifyReplay(replay, games));
    // The page runs the match again, and opens it only if the result, scores and last tick agree.
    await page.getByLabel('Choose a replay file').setInputFiles(replay.file);
    const slider = page.getByRole('group', { name: 'Playback' }).getByRole('slider');
    await slider.press('End');
    await expect(slider).toHaveValue(`${replay.ticks}`);
    await expect(
      heading(page, winner === null ? 'Draw' : new RegExp(`${replay.players[winner]}.? wins`)),
    ).toBeVisible();
    await button(page, 'Close the replay').click();
  }
});

test('the lobby fetches a game only when it is chosen, and remembers the choice', async ({
  device,
}) => {
  const page = await device(LAPTOP, { game: null });
  const scripts = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.includes('/client-'))
          .length,
    );
  await page.goto('/');
  await expect(heading(page, /Read your rival/)).toBeVisible();
  expect(await scripts()).toBe(0);
  await button(page, 'Towers').click();
  await expect(heading(page, /Cross the river/)).toBeVisible();
  expect(await scripts()).toBeGreaterThan(0);
  await page.goto('/rules');
  await expect(heading(page, 'The rules of Towers')).toBeVisible();
});
