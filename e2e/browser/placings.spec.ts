import { openSeason } from '../../server/features/seasons/testing/live-season.ts';
import { STRONG, WEAK } from '../../server/features/tournaments/testing/live-tournament.ts';
import { expect, expectUsable, PHONE, region, test } from '../support/fixtures.ts';

test('a night is remembered in the lobby, in the list and on a profile', async ({
  device,
  server,
}) => {
  const { seasonId, asOrganiser, member, newNight, play } = await openSeason(server, 'Ana\nBob');
  const { ana, bob, matchId } = await server.pair({}, [STRONG, WEAK]);
  await bob.phase(matchId, 'finished');
  for (const each of [ana, bob])
    await each.must('season:checkIn', { seasonId, code: (await member(each.player.name)).card });
  await play(await newNight(), [ana, bob]);
  await play(await newNight({ name: 'Open cup', seasonId: undefined }), [ana, 'bot']);

  const phone = await device(PHONE, { player: bob.player });
  await phone.goto('/');
  await expect(region(phone, 'Your seasons')).toContainText('League 1 night 2nd 1 point');

  await phone.goto('/tournaments');
  const rowsIn = (name) => region(phone, name).getByRole('link');
  await expect(rowsIn('Your past tournaments')).toHaveText([/^Night 1 .* Won by Ana 2nd$/]);
  await expect(rowsIn('Finished tournaments')).toHaveText([/^Open cup .* Won by Ana/]);

  await asOrganiser('close', { closed: true });
  await phone.goto(`/p/${ana.player.id}`);
  await expect(phone.getByRole('list', { name: 'Trophies' }).getByRole('listitem')).toHaveText([
    'Season champion League',
    '1 first place',
  ]);
  await expect(
    phone.getByText('In battles against Ana, you have won 0, drawn 0 and lost 1.'),
  ).toBeVisible();
  await expectUsable(phone);
});
