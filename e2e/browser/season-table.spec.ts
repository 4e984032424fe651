import { openSeason } from '../../server/features/seasons/testing/live-season.ts';
import {
  alwaysSubmit,
  STRONG,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  link,
  PROJECTOR,
  region,
  test,
} from '../support/fixtures.ts';

test('the projector shows an old night’s table and the last night’s champion, and the season’s page has replays', async ({
  device,
  server,
}) => {
  const season = await openSeason(server, 'Jana\nRudi');
  const [jana, rudi] = await Promise.all(['Jana', 'Rudi'].map(season.withCard));
  const tournamentId = await season.newNight({ format: 'single', seeding: 'manual', tickMs: 10 });
  alwaysSubmit(jana, STRONG);
  alwaysSubmit(rudi, WEAK);
  // Rudi is seeded first, which makes Jana's win an upset and so a highlight.
  for (const each of [rudi, jana]) await each.must('tournament:join', { tournamentId });
  await season.organiser.must('tournament:start', { tournamentId });
  await expect.poll(season.table).toContainEqual(['Jana', 2]);
  for (const each of [jana, rudi]) each.socket.off('match');
  const last = await season.play(await season.newNight({ name: 'Night 2' }), [rudi, jana]);
  await season.asOrganiser('close', { closed: true });

  const page = await device(PROJECTOR);
  await page.clock.install();
  await page.goto(`/t/${tournamentId}/screen`);
  const skipTo = (locator) =>
    expect
      .poll(() => page.clock.fastForward(7000).then(() => locator.isVisible()), {
        intervals: [100],
      })
      .toBe(true);
  await skipTo(region(page, 'Season'));
  await expect(page.locator('tbody tr')).toHaveText(['1Jana +22', '2Rudi +11']);
  await expect(region(page, 'Season')).toContainText('More nights have been played since.');
  await skipTo(region(page, 'Highlight'));
  await page.goto(`/t/${last.id}/screen`);
  await skipTo(heading(page, 'Season champion'));
  await expectUsable(page);

  await page.goto(`/s/${season.seasonId}`);
  await expect(region(page, 'Table').getByRole('row', { name: /Rudi/ })).toHaveAccessibleName(
    /^1 Up 1 place Rudi 1 2 3 points/,
  );
  await button(page, 'Replays of night 1').click();
  await link(page, /Watch the replay/)
    .first()
    .click();
  await expect(page).toHaveURL(/\/m\//);
});
