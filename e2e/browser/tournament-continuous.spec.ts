import {
  alwaysSubmit,
  openTournament,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import {
  button,
  expect,
  expectGlimpse,
  expectUsable,
  link,
  PHONE,
  test,
} from '../support/fixtures.ts';

test('a phone enters a continuous event late, is paired again by itself, takes a break and comes back', async ({
  device,
  server,
}) => {
  const settings = { format: 'continuous', breakSeconds: 1, rated: true };
  const event = await openTournament(server, ['Rudi', 'Sleeper'], settings);
  const [rudi, sleeper] = event.players;
  await sleeper.must('tournament:break', { tournamentId: event.tournamentId, onBreak: true });
  alwaysSubmit(rudi, WEAK);
  await event.asOrganiser('start');

  const phone = await device(PHONE);
  await phone.goto(`/t/${event.tournamentId}`);
  await expect(phone.getByText(/^Time left: \d+:\d\d/)).toBeVisible();
  await phone.getByLabel('Your name').fill('Jana');
  await button(phone, 'Enter the tournament').tap();
  await button(phone, 'Phalanx').tap();
  const first = phone.url();
  // The next match exists before this result appears, and must wait for it.
  await expectGlimpse(
    phone,
    '[data-part="result"]',
    expect.stringMatching(/You earned 2 points.*Your rating/),
    () => button(phone, 'Ready').tap(),
  );

  await expect(phone).not.toHaveURL(first);
  await expect(button(phone, 'Ready')).toBeVisible();
  // Paused, so that no third match is made before the break is asked for.
  await event.asOrganiser('pause');
  await button(phone, 'Ready').tap();
  await expect(button(phone, 'Take a break')).toBeInViewport({ ratio: 1 });
  await button(phone, 'Take a break').tap();
  await expect(phone.getByRole('region', { name: 'Next match' })).toContainText(
    'You are on a break',
  );
  await event.asOrganiser('resume');
  await expectUsable(phone);
  const armies = [...rudi.matches.values()].map(
    ({ setup, seats }) => setup.armies[seats.findIndex(({ name }) => name === 'Jana')],
  );
  expect(armies).toEqual([armies[0], armies[0]]);

  await link(phone, 'Tournament').tap();
  const row = phone.getByRole('row', { name: /Jana/ });
  await expect(row).toContainText('on a break');
  await expect(row.getByRole('img', { name: /2 wins in a row/ })).toBeVisible();
  await expect(phone.locator('body')).not.toContainText(/Round \d/);
  await expectUsable(phone);
  await button(phone, 'I’m back').tap();
  await expect(phone.getByRole('region', { name: 'Players' })).toContainText('Rudi');
});

test('someone who was put on a break is told on another page, and comes back from there', async ({
  device,
  server,
}) => {
  const settings = { format: 'continuous', prepareSeconds: 5 };
  const event = await openTournament(server, ['Rudi', 'Jana'], settings);
  const [rudi, jana] = event.players;
  alwaysSubmit(rudi, WEAK);
  await event.asOrganiser('start');
  await jana.until(() => jana.last('tournament')?.standings.some(({ onBreak }) => onBreak));
  await event.asOrganiser('pause');

  const phone = await device(PHONE, { player: jana.player });
  await phone.goto('/puzzles');
  await expect(phone.getByText(/You missed a match in .?Cup/)).toBeVisible();
  await expectUsable(phone);
  await link(phone, 'I’m back').tap();
  await expect(button(phone, 'Take a break')).toBeVisible();
});
