import { isDeepStrictEqual } from 'node:util';
import {
  openTournament,
  pendingMatch,
  submitPending,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { AURAS } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectGlimpse,
  expectUsable,
  heading,
  LAPTOP,
  PHONE,
  PROJECTOR,
  qrCodeIn,
  test,
} from '../support/fixtures.ts';

const dialog = (page) => page.getByRole('dialog').last();
const namesUpTo = (count) => Array.from({ length: count }, (_, n) => `Competitor ${n + 1}`);

test('an organiser creates, seeds manually, rehearses, corrects, ends, clones and deletes', async ({
  device,
  server,
}) => {
  const page = await device(LAPTOP);
  await page.goto('/tournaments');
  await page.getByLabel('Your name').fill('Teacher');
  await page.getByLabel('Name of the tournament').fill('Class cup');
  await expect(page.getByRole('radio', { name: 'budget' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Continuous' })).toBeChecked();
  await expect(page.getByText('Takes about 33 min, however many enter.')).toBeVisible();
  await page.getByRole('radio', { name: 'Swiss' }).check();
  await expect(
    page.getByText('Takes about 9 min for 8, 11 min for 16, 14 min for 32.'),
  ).toBeVisible();
  await expectUsable(page);
  await page.getByRole('radio', { name: 'Single elimination' }).check();
  await button(page, 'Create the tournament').click();
  await expect(heading(page, 'Class cup')).toBeVisible();
  const address = page.url();
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('at least 2 entrants');

  await button(page, 'Rehearse').click();
  await expect(heading(page, 'Rehearsal: Class cup')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Bracket' })).toContainText('Bot Anvil');
  await page.goto(address);

  const tournamentId = address.split('/').at(-1);
  expect(await server.read(`tournaments/${tournamentId}`)).toMatchObject({ together: true });
  for (const name of ['Ana', 'Bob', 'Eva', 'Rude'])
    await (await server.player(name)).must('tournament:join', { tournamentId });
  await page.getByLabel('Seeding').selectOption('Manual');
  await button(page, /Rude/).click();
  await dialog(page).getByLabel('Name in this tournament').fill('Ivo');
  await button(page, 'Rename').click();
  await expect(heading(page, 'Ivo')).toBeVisible();
  await dialog(page).getByLabel('Seed').selectOption('1');
  await expectUsable(page);
  await button(page, 'Close').click();
  await expect(page.getByRole('list', { name: 'Entrants' })).toHaveText('1Ivo2Ana3Bob4Eva');

  await button(page, 'Start').click();
  await button(page, 'Add a minute').click();
  await button(page, /Ivo.*Eva/).click();
  await expectUsable(page);
  await button(page, 'Give the win to Eva').click();
  await button(page, 'Yes, change it').click();
  await expect(dialog(page)).toContainText('The organiser set this result.');
  await button(page, 'Close').click();
  await expect(page.getByRole('region', { name: "The organiser's log" })).toContainText(
    /Ivo vs Eva: undecided is now a win for Eva.*60 seconds were added/,
  );

  await button(page, 'Bob').click();
  await button(page, 'Remove').click();
  await button(page, 'Yes, remove').click();
  await button(page, 'Reinstate').click();
  await expect(button(page, 'Remove')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'More').click();
  await button(page, 'End early').click();
  await button(page, 'Yes, end it').click();
  await expect(page.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText([
    'Eva',
    'Ana',
    'Bob',
  ]);

  await button(page, 'More').click();
  await button(page, 'Clone, without its entrants').click();
  await expect(page.getByText('Nobody has entered yet.')).toBeVisible();
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await button(page, 'Yes, delete it').click();
  await expect(page.getByRole('region', { name: 'Your past tournaments' })).toContainText(
    'Class cup',
  );
});

test("a seat moves to a borrowed phone, whose owner stays signed in, and the organiser's key gives another phone control", async ({
  device,
  server,
}) => {
  const event = await openTournament(server, ['Flat battery', 'Lender']);
  const [flat, lender] = event.players;
  await event.asOrganiser('start');
  const laptop = await device(LAPTOP, { player: event.organiser.player });
  await laptop.goto(`/t/${event.tournamentId}`);
  await button(laptop, 'Flat battery').click();
  await button(laptop, 'Move to another phone').click();
  const seatLink = await qrCodeIn(laptop.getByRole('img', { name: /Seat link/ }));

  const phone = await device(PHONE, { player: lender.player });
  await phone.goto(seatLink);
  await expect(heading(phone, 'Play on as Flat battery')).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'Take the seat here').tap();
  await expect(phone.getByRole('region', { name: 'Players' })).toContainText('Flat batteryYou');
  await button(phone, 'Ready').tap();
  await expect(phone.getByText('Saved.')).toBeVisible();
  const { id: matchId } = await pendingMatch(lender);
  expect((await flat.ask('match:submit', { matchId, loadout: 'A rock' })).error.code).toBe(
    'ERR_FORBIDDEN',
  );
  const ownersTab = await phone.context().newPage();
  await ownersTab.goto('/');
  await expect(ownersTab.getByRole('region', { name: 'Players' })).toContainText('LenderYou');

  await button(laptop, 'More').click();
  await button(laptop, "Organiser's key").click();
  await button(laptop, /Make a new key/).click();
  const second = await device(PHONE);
  await second.goto(await qrCodeIn(laptop.getByRole('img', { name: /Organiser's link/ })));
  await second.getByLabel('Your name').fill('Phone');
  await button(second, 'Take control').tap();
  await button(second, 'Pause').tap();
  await expect(button(laptop, 'Resume')).toBeAttached();
  await expectUsable(second);
});

test('a bracket of 64 is readable on a phone, a laptop and the projector', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, namesUpTo(64), {
    format: 'double',
    breakSeconds: 3600,
  });
  const projector = await device(PROJECTOR);
  await projector.goto(`/t/${event.tournamentId}/screen`);
  await expect(heading(projector, '64 entrants')).toBeVisible();
  await expectUsable(projector);
  const { tournament } = await event.asOrganiser('start');
  await expect(projector.getByText(/Page \d of 2/)).toBeVisible();
  await expectUsable(projector);
  for (const { id: pairingId, playerIds } of tournament.pairings.filter(
    ({ status }) => status === 'playing',
  )) {
    await event.asOrganiser('correct', { pairingId, winnerId: playerIds[0] });
  }

  for (const [page, smallestText] of [
    [projector, 28],
    [await device(PHONE), 14],
    [await device(LAPTOP), 14],
  ]) {
    if (page !== projector) await page.goto(`/t/${event.tournamentId}`);
    const names = page.locator('[data-part="bracket"] bdi');
    await expect(names.first()).toBeVisible();
    const unreadable = await names.evaluateAll(
      (all, [least, mustFit]) =>
        all
          .filter((name) => {
            const { right, bottom } = name.getBoundingClientRect();
            const isOffScreen = right > innerWidth || (mustFit && bottom > innerHeight);
            return (
              isOffScreen ||
              name.scrollWidth > name.clientWidth ||
              parseFloat(getComputedStyle(name).fontSize) < least
            );
          })
          .map((name) => name.textContent),
      [smallestText, page === projector],
    );
    expect(unreadable).toEqual([]);
    await expectUsable(page);
  }
});

test('the projector shows live battles, and no result before its battle has ended', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, namesUpTo(16), {
    rules: 'classic',
    tickMs: 1000,
    breakSeconds: 3600,
  });
  const projector = await device({ ...PROJECTOR, reducedMotion: 'reduce' });
  await projector.goto(`/t/${event.tournamentId}/screen`);
  await event.asOrganiser('start');
  await expect(projector.getByRole('region', { name: 'Pairings' })).toBeVisible();
  await expectUsable(projector);
  const matchIds = [];
  for (const player of event.players) matchIds.push((await pendingMatch(player)).id);
  const submit = (n) =>
    event.players[n].must('match:submit', { matchId: matchIds[n], loadout: AURAS });
  // If battles start together the top-ranked one is featured, so this one starts first.
  const featured = projector.getByRole('region', { name: 'Featured battle' });
  for (const n of [7, 8]) await submit(n);
  await expect(featured).toContainText(/Competitor 8.*Competitor 9/);
  for (const n of event.players.keys()) if (n !== 7 && n !== 8) await submit(n);
  await expect(
    projector.getByRole('list', { name: 'Other matches' }).locator('[data-part="mini-board"]'),
  ).toHaveCount(7);
  await expect(featured.locator('[data-part="commentary"]')).toBeInViewport({ ratio: 0.99 });
  await expect(projector.locator('[data-result], [data-part="result"]')).toHaveCount(0);

  await expect(featured).toContainText(/Competitor 8.*Competitor 9/);
  const resign = (n) => event.players[n].must('match:leave', { matchId: matchIds[n] });
  await resign(15);
  await expect(projector.locator('[data-result="won"]')).toHaveText('Competitor 1W');
  await expectUsable(projector);
  for (const n of [9, 10, 11, 12, 13, 14]) await resign(n);
  await expectGlimpse(
    projector,
    '[data-part~="featured"] [data-part="result"]',
    expect.stringMatching(/Competitor 8.? wins/),
    () => resign(8),
  );
  await expect(projector.getByRole('region', { name: 'Bracket' })).toContainText('Quarter-finals');
  await expectUsable(projector);
});

test('an army that was on the screen fights when time runs out, though the page is closed', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, ['Dreamer', 'Bob'], { prepareSeconds: 2 });
  const [dreamer, bob] = event.players;
  const phone = await device(PHONE, { player: dreamer.player });
  await phone.goto(`/t/${event.tournamentId}`);
  await expect(heading(phone, 'You are in, Dreamer')).toBeVisible();
  // Paused, so that a slow machine cannot miss the deadline.
  await Promise.all([event.asOrganiser('start'), event.asOrganiser('pause')]);
  const matchId = await submitPending(bob, WEAK);
  const fallback = () => dreamer.last('seat')?.standby;
  const first = await dreamer.until(fallback);
  await button(phone, 'Phalanx').tap();
  const phalanx = await dreamer.until(() => !isDeepStrictEqual(fallback(), first) && fallback());
  await phone.close();
  await event.asOrganiser('resume');
  expect((await bob.phase(matchId, 'finished')).setup.armies[0]).toMatchObject(phalanx);
});
