import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  link,
  PHONE,
  PROJECTOR,
  test,
} from '../support/fixtures.ts';

test('a clone is renamed and edited on a phone, in a form whose choices all fit', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, [], { format: 'swiss', prepareSeconds: 45 });
  const { tournamentId } = await event.asOrganiser('clone');
  const phone = await device(
    { ...PHONE, viewport: { width: 390, height: 844 } },
    { player: event.organiser.player },
  );
  const overflowing = () =>
    phone
      .locator('[data-part="choice"] label span')
      .evaluateAll(
        (all) =>
          all.filter((text) => text.scrollWidth > text.closest('label').clientWidth - 8).length,
      );
  await phone.goto('/tournaments');
  await expect(phone.getByRole('group', { name: 'Rules' })).toHaveText(/^Rulesbudget/);
  await phone.getByRole('group', { name: 'Format' }).scrollIntoViewIfNeeded();
  expect(await overflowing()).toBe(0);
  await expectUsable(phone);

  await phone.goto(`/t/${tournamentId}`);
  await button(phone, 'Edit').tap();
  await phone.getByLabel('Name of the tournament').fill('Second cup');
  await phone.getByRole('radio', { name: 'Round robin' }).check();
  await phone.getByText('Start time, ratings and more').tap();
  await phone.getByRole('radio', { name: 'rated', exact: true }).check();
  await phone.getByRole('radio', { name: 'at a set time' }).check();
  await phone.getByLabel('Day and time').fill('2020-01-01T19:30');
  await expect(phone.getByRole('alert')).toContainText('That start time has already passed.');
  expect(await overflowing()).toBe(0);
  await expectUsable(phone);
  const tomorrow = new Date(Date.now() + 24 * 3600_000).toLocaleDateString('sv');
  await phone.getByLabel('Day and time').fill(`${tomorrow}T19:30`);
  await button(phone, 'Save the changes').tap();
  await expect(heading(phone, 'Second cup')).toBeVisible();
  expect(await server.read(`tournaments/${tournamentId}`)).toMatchObject({
    format: 'round-robin',
    prepareSeconds: 45,
    rated: true,
    startsAt: new Date(`${tomorrow}T19:30`).getTime(),
  });
  await expect(phone.getByText('If fewer than two have entered by then')).toBeVisible();
});

test('the projector shows the series score, an announcement, and both scores of a forfeit', async ({
  device,
  server,
}) => {
  const settings = { bestOf: 3, tickMs: 5000, breakSeconds: 3600 };
  const event = await openTournament(server, ['Jana', 'Rudi', 'Eva', 'Ivo'], settings);
  const [jana, rudi, eva, ivo] = event.players;
  const projector = await device(PROJECTOR);
  await projector.goto(`/t/${event.tournamentId}/screen`);
  await event.asOrganiser('start');
  await rudi.must('match:leave', { matchId: (await pendingMatch(eva)).id });
  const [matchId] = await Promise.all([submitPending(jana, STRONG), submitPending(ivo, WEAK)]);
  const score = projector.getByRole('status', { name: 'Series score' });
  await expect(score).toHaveText('Jana 0:0 Ivo');
  await expectUsable(projector);

  const announcement = { text: 'Pizza is here', restartInSeconds: 600 };
  const operator = { token: readFileSync(join(server.data, 'operator.key'), 'utf8').trim() };
  await server.call('PUT', 'operator/announcement', operator, announcement);
  await expect(projector.getByText('Pizza is here')).toBeVisible();
  await expectUsable(projector);

  await jana.must('match:leave', { matchId });
  await expect(score).toHaveText('Jana 0:1 Ivo');
  await ivo.must('tournament:leave', { tournamentId: event.tournamentId });
  await expect(
    projector
      .locator('[data-part="bracket"] [data-part="pairing-mark"]:visible')
      .filter({ hasText: /./ }),
  ).toHaveText(['2', 'F1', 'F0', '2']);
  await expectUsable(projector);
});

test('players are told of a correction, of a moved seat and of a removal after the end', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, ['Jana', 'Rudi'], { format: 'swiss', rounds: 1 });
  const [jana, rudi] = event.players;
  const { tournamentId } = event;
  const guest = await server.player('Guest');
  const { code } = await event.asOrganiser('seatCode', { playerId: rudi.player.id });
  await guest.must('tournament:claim', { tournamentId, code });
  const oldPhone = await device(PHONE, { player: rudi.player });
  await oldPhone.goto(`/t/${tournamentId}`);
  await expect(oldPhone.getByText('Your seat as Rudi has moved to another device.')).toBeVisible();
  await expect(button(oldPhone, 'Enter the tournament')).toHaveCount(0);
  await expectUsable(oldPhone);

  await event.asOrganiser('start');
  await Promise.all([submitPending(jana, STRONG), submitPending(guest, WEAK)]);
  await event.finished();
  await event.asOrganiser('correct', { pairingId: 'main-1-1', winnerId: guest.player.id });
  const phone = await device(PHONE, { player: jana.player });
  await phone.goto(`/t/${tournamentId}`);
  await expect(phone.getByText(/The organiser gave .Rudi. the win against you/)).toBeVisible();
  await expect(link(phone, 'See why')).toHaveCount(0);
  await expectUsable(phone);

  const organiserPage = await device(PHONE, { player: event.organiser.player });
  await organiserPage.goto(`/t/${tournamentId}`);
  await button(organiserPage, 'Rudi').tap();
  await button(organiserPage, 'Remove').tap();
  await button(organiserPage, 'Yes, remove').tap();
  await expect(heading(phone, 'You are the champion')).toBeVisible();
  await expect(phone.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText(['Jana']);
});

test('an overruled game no longer shows its series result', async ({ device, server }) => {
  const settings = { format: 'swiss', rounds: 1, bestOf: 3 };
  const event = await openTournament(server, ['Jana', 'Rudi'], settings);
  const [jana, rudi] = event.players;
  await event.asOrganiser('start');
  const { id: matchId } = await pendingMatch(jana);
  const phone = await device(PHONE, { player: jana.player });
  await phone.goto(`/m/${matchId}`);
  await expect(button(phone, 'Ready')).toBeVisible();
  await rudi.must('match:leave', { matchId });
  const result = phone.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('You win the series 2:0.');
  await expectUsable(phone);

  await event.asOrganiser('correct', { pairingId: 'main-1-1', winnerId: rudi.player.id });
  await expect(result).toContainText(/Overruled: the organiser has given this match to .Rudi/);
  await expect(result).not.toContainText('You win the series');
});

test('the error from adding time disappears once a clock runs again', async ({
  device,
  server,
}) => {
  const settings = { format: 'swiss', rounds: 2, tickMs: 5000, breakSeconds: 300 };
  const event = await openTournament(server, ['Ana', 'Bob'], settings);
  const page = await device(PHONE, { player: event.organiser.player });
  await event.asOrganiser('start');
  const [matchId] = await Promise.all(event.players.map((each) => submitPending(each, STRONG)));
  await page.goto(`/t/${event.tournamentId}`);
  await expect(page.getByText('the battles are on')).toBeVisible();
  await button(page, 'Add a minute').click();
  await expect(page.getByText('No time was added')).toBeVisible();
  await event.players[0].must('match:leave', { matchId });
  await expect(page.getByText('No time was added')).toBeHidden();
});
