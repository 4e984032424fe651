// Tournaments, seasons and the projector in a longer language. The names have no plain letters.
import { openSeason } from '../../server/features/seasons/testing/live-season.ts';
import {
  alwaysSubmit,
  openTournament,
  submitPending,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { button, expect, heading, link, PHONE, region, test } from '../support/fixtures.ts';
import { expectTranslated, TRIED_LANGUAGE, wordsIn } from '../support/languages.ts';

const language = TRIED_LANGUAGE;
const say = wordsIn(language);

const NAMES = ['Александра', 'Борис', 'Вера', 'Γιώργος', 'Дмитрий'];
/** Enough for a bracket as tall as the screen. */
const CROWD = Array.from({ length: 16 }, (_, n) => `Игрок ${n + 1}`);
const ARMIES = ['Аякс sword\nБор wand', 'Вий rock'];
const CUP = { name: 'Кубок пятницы', breakSeconds: 3600 };
const SMALL = { width: 1024, height: 768 };
const LARGE = { width: 1920, height: 1080 };
const SCREEN = { viewport: SMALL, reducedMotion: 'reduce' };
const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' };

const dialog = (page) => page.getByRole('dialog').last();

/** Waits for `content`, and checks the page at its own size and at `otherSize`. */
async function check(content, name, otherSize = null) {
  const page = content.page();
  await expect(content.first()).toBeVisible();
  await expectTranslated(page, name);
  if (!otherSize) return;
  const size = page.viewportSize();
  await page.setViewportSize(otherSize);
  await expectTranslated(page, name);
  await page.setViewportSize(size);
}

/** Checks the dialog that `opener` opens, and whatever `within` does in it, and closes it. */
async function checkDialog(opener, name, within = null) {
  const dialogs = opener.page().getByRole('dialog');
  const opened = dialogs.nth(await dialogs.count());
  await opener.click();
  await check(opened, name);
  await within?.(opened);
  await opener.page().keyboard.press('Escape');
  await expect(opened).toBeHidden();
}

/** Gives every match in play to its second side. */
async function decideRound(event) {
  for (const { id: pairingId, status, sides } of (await event.view()).pairings)
    if (status === 'playing') await event.asOrganiser('correct', { pairingId, winnerId: sides[1] });
}

test('an organiser’s pages, from the form to the list of past tournaments', async ({
  device,
  server,
}) => {
  const settings = { format: 'swiss', rounds: 2, topCut: 2, rated: true, together: true };
  const startsAt = Date.now() + 3_600_000;
  const event = await openTournament(server, NAMES, { ...CUP, ...settings, startsAt });
  const page = await device(STILL_PHONE, { language, player: event.organiser.player });
  const named = (english) => button(page, say(english));

  await page.goto('/tournaments');
  await page.getByText(say('Start time, ratings and more')).click();
  await named('Create the tournament').click();
  await check(page.getByRole('alert'), 'form', SMALL);
  await page.getByRole('radio', { name: say('Swiss'), exact: true }).check();
  await check(link(page, new RegExp(CUP.name)), 'form-swiss');
  await checkDialog(named('Start a season'), 'new-season');

  await link(page, new RegExp(CUP.name)).click();
  await check(named('Rehearse'), 'setup', SMALL);
  await checkDialog(named('Edit'), 'edit');
  await checkDialog(named('Add bots'), 'add-bots');
  await checkDialog(named('Stream overlay'), 'overlay-link');
  await checkDialog(named("Organiser's key"), 'no-key', async (key) => {
    await named('Make a new key, and lock other devices out').click();
    await check(key.locator('code'), 'key');
  });
  await checkDialog(button(page, new RegExp(NAMES[1])), 'entrant', async (entrant) => {
    await checkDialog(named('Remove'), 'remove-entrant');
    await named('Move to another phone').click();
    await check(entrant.getByRole('img'), 'seat-link');
  });

  const { tournament } = await event.asOrganiser('start');
  const pairing = tournament.pairings.find(({ status }) => status === 'playing');
  await event.asOrganiser('predict', { pairingId: pairing.id, winnerId: pairing.sides[1] });
  await event.asOrganiser('addTime', { seconds: 60 });
  await event.asOrganiser('hold', { held: true });
  await event.asOrganiser('pause');
  await check(named('Resume'), 'running', SMALL);
  await checkDialog(named('Feature a match'), 'feature');
  const [first, second] = pairing.sides.map(
    (id) => tournament.standings.find(({ playerId }) => playerId === id).name,
  );
  await checkDialog(button(page, new RegExp(`${first}.*${second}`)), 'pairing', () =>
    checkDialog(named('Make it a draw'), 'correct'),
  );
  await checkDialog(named('More'), 'more', async () => {
    await checkDialog(named('End early'), 'end-early');
    await checkDialog(named('Delete'), 'delete');
  });

  const { playerId } = tournament.standings.at(-1);
  await decideRound(event);
  await event.asOrganiser('rename', { playerId, name: 'Елена' });
  await event.asOrganiser('remove', { playerId });
  await event.asOrganiser('end');
  await check(named('Standings as CSV'), 'ended', SMALL);
  await checkDialog(named('Remove a predictor'), 'remove-predictor');
  await page.goto('/tournaments');
  await check(region(page, say('Your past tournaments')), 'past');

  const { tournamentId } = await event.asOrganiser('clone');
  await page.goto(`/t/${tournamentId}`);
  await named('Rehearse').click();
  await expect(heading(page, say('Rehearsal: {name}', CUP))).toBeVisible();
});

test('each format, for a visitor and for an entrant', async ({ device, server }) => {
  const visitor = await device(STILL_PHONE, { language });
  await visitor.goto('/t/missing');
  await check(heading(visitor, say('No such tournament')), 'missing');

  const event = await openTournament(server, NAMES, { ...CUP, format: 'double', bestOf: 3 });
  const path = `/t/${event.tournamentId}`;
  await visitor.goto(path);
  await check(button(visitor, say('Enter the tournament')), 'enter');

  // The top seed has a bye, so no match takes over their page.
  const entrant = await device(STILL_PHONE, { language, player: event.players[0].player });
  await entrant.goto(path);
  await check(region(entrant, say('Your status')), 'entered');
  await checkDialog(button(entrant, say('Withdraw')), 'withdraw');
  await event.asOrganiser('seed', { seeding: 'manual' });
  await event.asOrganiser('start');
  const picks = visitor.getByRole('list', { name: say('Matches to predict') });
  await check(picks, 'double', SMALL);
  await checkDialog(picks.getByRole('button').first(), 'predictor-name');
  await decideRound(event);
  const ownPicks = entrant.getByRole('list', { name: say('Matches to predict') });
  await ownPicks.getByRole('button', { disabled: false }).first().click();
  await check(ownPicks.getByRole('button', { pressed: true }), 'between-rounds');
  await event.asOrganiser('end');
  await check(entrant.getByRole('list', { name: say('Podium') }), 'placed');
  await visitor.goto(`${path}/claim?name=${NAMES[0]}#wrong`);
  await button(visitor, say('Take the seat here')).click();
  await check(visitor.getByRole('alert'), 'claim-seat');
  await visitor.goto(`${path}/claim`);
  await check(button(visitor, say('Take control')), 'claim');

  for (const format of ['single', 'round-robin', 'continuous']) {
    const other = await openTournament(server, NAMES, { ...CUP, format });
    await other.asOrganiser('start');
    await decideRound(other);
    await visitor.goto(`/t/${other.tournamentId}`);
    await check(visitor.getByRole('table'), format, SMALL);
  }

  const continuous = await openTournament(server, [NAMES[0]], { ...CUP, format: 'continuous' });
  const { tournamentId } = continuous;
  await continuous.asOrganiser('addBots', { count: 1 });
  await continuous.asOrganiser('start');
  await continuous.asOrganiser('pause');
  await entrant.goto(`/t/${tournamentId}`);
  await button(entrant, say('Enter the tournament')).click();
  await button(entrant, say('Take a break')).click();
  await check(button(entrant, say('I’m back')), 'on-a-break');
});

test('the projector and the overlay', async ({ device, server }) => {
  const settings = { format: 'swiss', rounds: 1, topCut: 2, bestOf: 3, tickMs: 1000 };
  const startsAt = Date.now() + 3_600_000;
  const event = await openTournament(server, NAMES.slice(0, 4), { ...CUP, ...settings, startsAt });
  const [projector, overlay] = [
    await device(SCREEN, { language }),
    await device(SCREEN, { language }),
  ];
  const show = (english, name) => check(region(projector, say(english)), `screen-${name}`, LARGE);
  const stream = (english, name) => check(region(overlay, say(english)), `overlay-${name}`, LARGE);
  await projector.goto(`/t/${event.tournamentId}/screen`);
  await overlay.goto(`/t/${event.tournamentId}/overlay`);
  await show('Entrants', 'join');
  await stream('Status', 'open');

  await event.asOrganiser('start');
  await event.asOrganiser('hold', { held: true });
  await show('Featured match', 'building');
  await stream('Featured match', 'building');
  await event.asOrganiser('hold', { held: false });
  for (const player of event.players) await submitPending(player, 'Аякс shield\nБор shield');
  await show('Featured battle', 'battle');
  await stream('Featured match', 'battle');
  await decideRound(event);
  await show('Qualifiers', 'cut');
  await stream('Status', 'break');

  for (const format of ['double', 'swiss', 'continuous']) {
    const other = await openTournament(server, format === 'double' ? CROWD : NAMES, {
      ...CUP,
      format,
    });
    await other.asOrganiser('start');
    if (format !== 'continuous') await decideRound(other);
    await projector.goto(`/t/${other.tournamentId}/screen`);
    const view = format === 'double' ? say('Bracket') : say('Table', { context: 'standings' });
    await check(region(projector, view), `screen-${format}`, LARGE);
  }
});

const ROSTER = `Name,Team\n${NAMES.map((name, n) => `${name},${['Совы', 'Лисы'][n % 2]}`).join('\n')}`;

test('a season’s roster, cards and check-in', async ({ device, server }) => {
  const season = await openSeason(server, null, { name: 'Зимняя лига' });
  const path = `/s/${season.seasonId}`;
  const page = await device(STILL_PHONE, { language, player: season.organiser.player });
  const named = (english) => button(page, say(english));
  await page.goto(path);
  await check(link(page, say('Add members')), 'season-empty');
  await checkDialog(named('Settings'), 'season-settings');
  await link(page, say('Add members')).click();
  await check(page.getByLabel(say('Names, one a line')), 'import');
  const legacy = Buffer.from('Name\n\xc0\xed\xff\n\xe0\xed\xff', 'latin1');
  await page
    .getByLabel(say('Choose a file'))
    .setInputFiles({ name: 'клуб', mimeType: '', buffer: legacy });
  await page
    .getByLabel(say('Language of the file'))
    .selectOption({ label: say('Russian, Ukrainian, Bulgarian') });
  await check(
    page.getByRole('list', { name: say('Will be skipped', { context: 'roster' }) }),
    'import-preview',
  );
  await season.upload(ROSTER);
  await check(button(page, new RegExp(NAMES[0])), 'members', SMALL);
  await checkDialog(button(page, new RegExp(NAMES[0])), 'member', async () => {
    await checkDialog(named('Show or replace the card'), 'member-card');
    await checkDialog(named('Merge with another entry'), 'merge', async (merge) => {
      await button(merge, new RegExp(NAMES[1])).click();
      await check(named('Merge them'), 'merge-choice');
    });
  });
  await link(page, say('Print cards')).click();
  await expect(named('Print')).toBeEnabled();
  await check(named('Print'), 'cards');
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 680, height: 1000 });
  await check(page.getByRole('article'), 'cards-printed');
  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(PHONE.viewport);

  const tournamentId = await season.newNight({ name: 'Первый вечер' });
  const phone = await device(STILL_PHONE, { language });
  await phone.goto(`${path}/members`);
  await check(heading(phone, say('For the organiser only')), 'members-refused');
  await phone.goto(`${path}/card#2222-2222`);
  await check(phone.getByRole('alert'), 'wrong-card');
  await link(phone, /Первый вечер/).click();
  await check(button(phone, say('Use my card')), 'check-in');
  await checkDialog(button(phone, say('Enter as a guest')), 'guest');
  await button(phone, say('Pick my name')).click();
  await check(dialog(phone), 'pick-name');
  await button(dialog(phone), new RegExp(NAMES[0])).click();
  await check(heading(phone, say('Show the organiser')), 'picked-name');
  await page.goto(`/t/${tournamentId}`);
  const confirm = page.getByText(say('Confirm'), { exact: true });
  await check(confirm, 'requests', SMALL);
  await confirm.click();
  await button(phone, say('Not you?')).click();
  await check(dialog(phone), 'someone-else');
  await button(phone, say('Use my card')).click();
  await phone.getByLabel(say('The code on your card')).fill((await season.member(NAMES[1])).card);
  await button(phone, say('Check in')).click();
  await check(button(phone, say('Play in this tab only')), 'whose-phone');
});

test('a season’s table, on a phone and on the projector', async ({ device, server }) => {
  const season = await openSeason(server, ROSTER, { name: 'Зимняя лига', counted: 1 });
  const path = `/s/${season.seasonId}`;
  const [first, second, third] = await Promise.all(NAMES.slice(0, 3).map(season.withCard));
  const guest = await server.player('Гостья');
  await season.play(await season.newNight({ name: 'Открытие' }), [second, third, guest, first]);
  const night = { name: 'Закрытие', format: 'single', seeding: 'manual', tickMs: 10 };
  const tournamentId = await season.newNight(night);
  // The second seed wins, which is an upset and so a highlight.
  for (const each of [second, first]) await each.must('tournament:join', { tournamentId });
  for (const [n, each] of [first, second].entries()) alwaysSubmit(each, ARMIES[n]);
  await season.organiser.must('tournament:start', { tournamentId });
  await expect.poll(async () => (await season.view()).tournaments.at(-1).counts).toBe(true);

  const page = await device(STILL_PHONE, { language, player: season.organiser.player });
  await page.goto(path);
  const table = page.getByRole('table', { name: say('Season table') });
  await check(table, 'season', SMALL);
  await checkDialog(table.getByRole('button').first(), 'member-nights');
  await checkDialog(
    button(page, say('Replays of night {number}', { number: 2 })),
    'replays',
    (replays) => check(link(replays, new RegExp(say('Watch the replay'))), 'replays-loaded'),
  );
  await checkDialog(button(page, say('More')), 'season-more', () =>
    checkDialog(button(page, say('Close the season')), 'close-season'),
  );
  await link(page, say('Members')).click();
  await check(region(page, say('Guests')), 'guests');
  await checkDialog(button(page, /Гостья/), 'enrol');

  await season.asOrganiser('close', { closed: true });
  const phone = await device(STILL_PHONE, { language, player: first.player });
  await phone.goto(path);
  await check(phone.getByRole('table'), 'season-closed');
  await phone.goto(`${path}/card`);
  await check(heading(phone, say('You are checked in')), 'checked-in');
  await phone.goto(`/t/${tournamentId}`);
  await check(link(phone, new RegExp(say('Watch the replay'))), 'night-over', SMALL);

  const projector = await device(SCREEN, { language });
  await projector.clock.install();
  await projector.goto(`/t/${tournamentId}/screen`);
  await check(projector.getByRole('list', { name: say('Podium') }), 'screen-podium', LARGE);
  for (const [view, name] of [
    [heading(projector, say('Season champion')), 'screen-season'],
    [region(projector, say('Highlight')), 'screen-highlight'],
  ]) {
    const skip = () => projector.clock.fastForward(7000).then(() => view.isVisible());
    await expect.poll(skip, { intervals: [100] }).toBe(true);
    await check(view, name, LARGE);
  }
  await season.asOrganiser('close', { closed: false });
  const { tournamentId: nextId } = await season.asOrganiser('nextNight');
  await projector.goto(`/t/${nextId}/screen`);
  await check(region(projector, say('Season')), 'screen-next-night', LARGE);
});
