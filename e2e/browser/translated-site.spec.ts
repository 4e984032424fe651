// The pages around the matches, in a longer language. No name has a plain letter, so any is English.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '../../server/features/puzzles/calendar.ts';
import { seasonOn } from '../../server/features/seasons/testing/live-season.ts';
import { COURSE } from '../../shared/games/armies/puzzles/course.ts';
import { dailyId } from '../../shared/games/armies/puzzles/daily-id.ts';
import { dailyPuzzle } from '../../shared/games/armies/puzzles/daily.ts';
import { hintsFor } from '../../shared/games/armies/puzzles/hints.ts';
import { button, expect, heading, link, PHONE, region, test } from '../support/fixtures.ts';
import { expectTranslated, TRIED_LANGUAGE, wordsIn } from '../support/languages.ts';
import { unit } from './builder-support.ts';
import { part } from './campaign-support.ts';
import { attempt } from './puzzle-page-support.ts';

const words = wordsIn(TRIED_LANGUAGE);
const [STRONG, WEAK] = ['Мечник sword\nВолхв wand', 'Пращник rock'];
/** The least width at which the header shows its links. */
const WIDE = { width: 1100, height: 700 };

const phoneOf = (device, player?) =>
  device({ ...PHONE, reducedMotion: 'reduce' }, { player, language: TRIED_LANGUAGE });

const textIn = (page, english, values?) => page.getByText(words(english, values)).first();

/** By key, which the double-tap guard does not hold up. */
const press = (page, english, values?) =>
  page
    .getByRole('button', { name: words(english, values) })
    .first()
    .press('Enter');

/** Goes to a page without a reload, as a link does. */
const go = (page, path) => page.evaluate((to) => history.pushState(null, '', to), path);

/** Checks the page once `landmark` shows, and again on a laptop if its layout differs there. */
async function inspect(page, name, landmark, { alsoWide = false } = {}) {
  await expect(landmark).toBeVisible();
  await expectTranslated(page, name);
  if (!alsoWide) return;
  await page.setViewportSize(WIDE);
  await expectTranslated(page, name);
  await page.setViewportSize(PHONE.viewport);
}

async function inspectDialog(page, name, landmark = page.getByRole('dialog')) {
  await inspect(page, name, landmark);
  await press(page.getByRole('dialog'), 'Close');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function fight(server, winner, loser) {
  const matchId = await server.quickMatch(winner, loser);
  const army = (name, ...items) => ({ units: [{ name, items }] });
  await winner.must('match:submit', { matchId, loadout: army('Мечник', 'sword') });
  await loser.must('match:submit', { matchId, loadout: army('Щитоносец', 'helmet') });
  return matchId;
}

test('a visitor’s header, lobby and empty pages are translated and fit', async ({ device }) => {
  const page = await phoneOf(device);
  await page.goto('/');
  const quiet = textIn(page, 'The field is quiet. Public battles show here as they happen.');
  await inspect(page, 'lobby', quiet, { alsoWide: true });
  await press(page, 'Quick match');
  await inspect(page, 'no-name', page.getByRole('alert'));
  await press(page, 'Menu');
  await inspect(page, 'menu', page.getByRole('dialog'));
  await press(page, 'Share');
  await inspectDialog(page, 'share', heading(page, words('Share this page')));

  const games = page.getByRole('group', { name: words('Game'), exact: true }).getByRole('button');
  const headline = page.getByRole('heading', { level: 1 });
  for (const [index, game] of (await games.all()).entries()) {
    const before = await headline.textContent();
    await game.press('Enter');
    await expect(headline).not.toHaveText(before);
    await expectTranslated(page, `game-${index}`);
    await press(page, 'Options');
    await inspectDialog(page, `options-${index}`);
  }

  for (const [path, landmark] of [
    ['nowhere', 'No such page'],
    ['p/nobody', 'No such player'],
    ['puzzles/nothing', 'No such puzzle'],
    ['me', 'Nobody is signed in'],
    ['leaderboard/bricks', 'No score yet. Play a solo game to set the first.'],
    ['recover', 'Sign in with a recovery code'],
  ]) {
    await go(page, `/${path}`);
    await inspect(page, path.replace('/', '-'), textIn(page, landmark));
  }
  await page.getByLabel(words('Recovery code'), { exact: true }).fill('1234');
  await press(page, 'Continue on this device');
  await inspect(page, 'wrong-code', page.getByRole('alert'));
});

test('a player’s lobby, banners, profile and account are translated and fit', async ({
  device,
  server,
}) => {
  const [ana, bob, host] = await Promise.all(
    ['Анастасия Александровна', 'Борис', 'Ξενοφών'].map((name) => server.player(name)),
  );
  const matchId = await fight(server, ana, bob);
  const { seasonId } = await host.must('season:create', { name: 'Лига' });
  const season = seasonOn(server, host, seasonId);
  await season.upload('Анастасия\nБорис');
  for (const [name, each] of Object.entries({ Анастасия: ana, Борис: bob }))
    await each.must('season:checkIn', { seasonId, code: (await season.member(name)).card });
  await host.must('match:create', { game: 'armies', bestOf: 3 });
  await attempt(server, ana.player, COURSE[0].id, COURSE[0].solution);
  const page = await phoneOf(device, ana.player);
  await page.goto('/me');
  await ana.phase(matchId, 'finished');
  await season.play(await season.newNight({ name: 'Кубок' }), [ana, bob]);
  await season.newNight({ name: 'Вечер', seasonId: undefined });
  await go(page, '/');
  await expect(button(page, words('Get a code'))).toBeVisible();
  await inspect(page, 'full-lobby', link(page, words('See how')), { alsoWide: true });
  await press(page, 'Dismiss');
  await bob.must('match:rematch', { matchId });
  await inspect(page, 'rematch', button(page, words('Decline')));
  await press(page, 'Decline');

  await press(page, 'Quick match');
  await inspect(page, 'queue', button(page, words('Leave the queue')), { alsoWide: true });
  await go(page, '/leaderboard/armies');
  await inspect(page, 'leaderboard', page.getByRole('table'));
  await bob.must('queue:join', { game: 'armies' });
  await expect(page).toHaveURL(/\/m\//);
  await expect(unit(page, 0)).toBeVisible();
  await go(page, '/');
  await inspect(page, 'own-match', link(page, words('Go to the match')));
  await bob.must('match:leave', { matchId: bob.last('match').id });
  await press(page, 'Dismiss');

  await season.asOrganiser('close', { closed: true });
  const history = region(page, words('Matches')).getByRole('link').first();
  await go(page, `/p/${bob.player.id}`);
  await expect(textIn(page, 'Favourites')).toBeVisible();
  await inspect(page, 'rival', history);
  await go(page, `/p/${ana.player.id}`);
  await expect(page.getByRole('list', { name: words('Trophies') })).toBeVisible();
  await inspect(page, 'profile', history);
  await press(page, 'Get a code');
  const code = await page.getByRole('dialog').locator('code').textContent();
  await inspectDialog(page, 'code');
  await go(page, '/me');
  await inspect(page, 'account', button(page, words('Rename')));
  await press(page, 'Delete my data');
  await inspectDialog(page, 'delete');

  await go(page, '/');
  await server.call('POST', 'players/recover', null, { code });
  await inspect(page, 'signed-out', link(page, words('Sign in again')));
  await press(page, 'Quick match');
  await inspectDialog(page, 'sign-in');
});

test('the puzzles are translated and fit', async ({ device, server }) => {
  const page = await phoneOf(device);
  const stalls = part(page, 'stalls').getByRole('button');
  const open = async (id, name, options?) => {
    await go(page, `/puzzles/${id}`);
    await inspect(page, name, stalls.first(), options);
  };
  const buyFirstItem = async () => {
    await stalls.first().press('Enter');
    await unit(page, 0).press('Enter');
  };
  const inspectResult = async (name, options?) => {
    await press(page, 'Skip');
    await inspect(page, name, part(page, 'puzzle-result'), options);
  };

  await page.goto('/puzzles');
  await inspect(page, 'course', link(page, words('Yesterday')), { alsoWide: true });
  await open(COURSE[0].id, 'tutorial');
  await buyFirstItem();
  await press(page, 'Fight');
  await inspect(page, 'battle', button(page, words('Skip')));
  await inspectResult('victory', { alsoWide: true });

  const full = COURSE.find(({ market }) => new Set(market).size === 8);
  await open(full.id, 'puzzle', { alsoWide: true });
  await buyFirstItem();
  await part(page, 'enemy').getByRole('button').first().press('Enter');
  await inspect(page, 'enemy', part(page, 'details'));
  await press(page, 'Fight');
  await inspectResult('defeat');
  await press(page, 'Try again');
  await press(page, 'Hint');
  for (let left = hintsFor(full).length; left > 0; left--) await press(page, 'Next hint');
  await inspect(page, 'hints', button(page, words('No more hints')));
  await press(page, 'Watch the solution');
  await press(page, 'Skip');
  await inspect(page, 'solution', part(page, 'puzzle-solution'));

  const { date } = await server.read('puzzles/daily');
  const rival = await server.register('Борис');
  await attempt(server, rival, dailyId(date), dailyPuzzle(date).solution);
  await open('daily', 'daily');
  await buyFirstItem();
  await press(page, 'Fight');
  await inspect(page, 'daily-name', page.getByRole('dialog'));
  await page.getByLabel(words('Your name')).fill('Анастасия');
  await press(page, 'Join and fight');
  await inspectResult('daily-result');
  await press(page, 'Table', { context: 'standings' });
  await inspectDialog(page, 'daily-table', page.getByRole('table'));
  await open(dailyId(addDays(date, -1)), 'yesterday');

  const made = await server.call('POST', 'puzzles/challenges', rival, { army: WEAK });
  await open(made.body.id, 'challenge');
  await press(page, 'Share');
  await inspectDialog(page, 'challenge-link');
});

test('the operator’s page and its banners are translated and fit', async ({ device, server }) => {
  const [ana, bob] = [await server.player('Анастасия'), await server.player('Борис')];
  await ana.must('chat:say', { text: 'Привет' });
  await ana.must('tournament:create', { name: 'Кубок', game: 'armies', format: 'single' });
  const { matchId } = await ana.must('match:create', { game: 'armies' });
  await ana.must('match:submit', { matchId, loadout: STRONG });
  await bob.must('match:join', { matchId });
  const page = await phoneOf(device);
  await page.goto('/operator');
  const key = page.getByLabel(words("Operator's key"));
  await key.fill('a-guess');
  await key.press('Enter');
  await inspect(page, 'operator-key', page.getByRole('alert'));
  await key.fill(readFileSync(join(server.data, 'operator.key'), 'utf8'));
  await key.press('Enter');
  await press(page, 'Announce');
  const remove = button(page, words('Remove the announcement'));
  await inspect(page, 'operator', remove, { alsoWide: true });
  await press(page, 'Abort');
  await inspectDialog(page, 'abort');
  await press(page, 'Moderate the author of: {text}', { text: 'Привет' });
  await inspect(page, 'moderate', page.getByRole('dialog'));
  await press(page, 'Mute for a day');
  await expect(page.getByRole('dialog')).toBeHidden();
  await server.kill();
  await inspect(page, 'offline', textIn(page, 'Reconnecting…'));
});
