import {
  openTournament,
  STRONG,
  submitPending,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { ITEMS } from '../../shared/games/armies/items.ts';
import { army, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  PHONE,
  qrCodeIn,
  test,
} from '../support/fixtures.ts';
import { bans, firstTurn, linesOf, OPENINGS, part } from './campaign-support.ts';

const TRY_AGAIN = 'Try again against that army';
const OFFER = 'Solve a puzzle while you wait';
const CHALLENGES = '**/api/puzzles/challenges';
const UNBEATEN = army('A wand aura', 'B wand aura', 'C wand aura', 'D wand armor', 'E wand wand');

const resultButtons = (page) => part(page, 'result').locator('.button');
const primaryButtons = (page) => part(page, 'result').locator('.primary');
const challengeLink = (page) => page.getByLabel('Link to this challenge', { exact: true });
const puzzleAt = (server, url) => server.read(`puzzles/${url.split('/').at(-1)}`);

async function open(device, path, client = null, size = PHONE) {
  const page = await device(size, { player: client?.player });
  await page.goto(path);
  return page;
}

async function openedPuzzle(page, server) {
  await expect(page).toHaveURL(/\/puzzles\/[\w-]+$/);
  await expect(button(page, /^Fight/)).toBeVisible();
  return puzzleAt(server, page.url());
}

async function linkedPuzzle(page, server) {
  await expect(challengeLink(page)).toHaveValue(/\/puzzles\//);
  return puzzleAt(server, await challengeLink(page).inputValue());
}

async function coursePath(server) {
  return `/puzzles/${(await server.read('puzzles')).at(-1).id}`;
}

test('a defeat in Armies leads to a puzzle of the winning army, and a spectator can share either', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({}, [NIKO, OLDO]);
  const phone = await open(device, `/m/${matchId}`, bob);
  await expect(resultButtons(phone)).toHaveText([TRY_AGAIN, 'Rematch', 'Replay', 'Coach', 'Lobby']);
  await expect(primaryButtons(phone)).toHaveText([TRY_AGAIN]);
  await expect(part(phone, 'result')).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);
  await ana.must('match:rematch', { matchId });
  await expect(primaryButtons(phone)).toHaveText(['Accept the rematch']);
  await expect(resultButtons(phone).first()).toHaveText(TRY_AGAIN);

  const sent = phone.waitForRequest(CHALLENGES);
  await button(phone, TRY_AGAIN).tap();
  expect((await sent).postDataJSON()).toEqual({ army: NIKO, loser: OLDO });
  expect((await openedPuzzle(phone, server)).enemy).toEqual(NIKO);
  await phone.goBack();
  await expect(heading(phone, 'Defeat')).toBeVisible();

  const visitor = await open(device, `/m/${matchId}`);
  await button(visitor, /^Beat this army, fielded by .Bob/).tap();
  await visitor.getByLabel('Your name').fill('Cid');
  await expectUsable(visitor);
  await button(visitor, 'Make the puzzle').tap();
  expect(await linkedPuzzle(visitor, server)).toMatchObject({ name: '', enemy: OLDO });
});

test('a campaign offers the army of the last lost battle, and every other in the coach and its file', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId, turn, decide } = await firstTurn(server);
  await decide(ana, 2, 'Rook sword shield\nKit rock');
  await decide(bob, 2, 'Moss rock');
  expect((await turn(3)).offer.wins).toEqual([1, 1]);
  await ana.must('match:leave', { matchId });
  const phone = await open(device, `/m/${matchId}`, ana);
  await expect(resultButtons(phone).first()).toHaveText(TRY_AGAIN);
  await button(phone, /^Battle 2/).tap();
  await expectUsable(phone);
  await button(phone, /^Beat this army, fielded by .Bob/).tap();
  expect(linesOf((await linkedPuzzle(phone, server)).enemy)).toEqual(['Moss rock']);
  await button(phone, 'Close').tap();

  await button(phone, TRY_AGAIN).click();
  const { enemy, market } = await openedPuzzle(phone, server);
  expect(linesOf(enemy)).toEqual(OPENINGS[1].split('\n'));
  expect(market).toEqual(expect.arrayContaining(OPENINGS[0].split('\n')[0].split(' ').slice(1)));
  expect(market.filter((item) => bans.includes(item))).toEqual([]);

  const buffer = Buffer.from(JSON.stringify(await server.read(`matches/${matchId}/replay`)));
  await phone.goto('/replay');
  await phone
    .getByLabel('Choose a replay file')
    .setInputFiles({ name: 'replay.json', mimeType: 'application/json', buffer });
  await phone.getByRole('slider').press('End');
  await button(phone, 'Beat one of these armies').tap();
  await expectUsable(phone);
  await button(phone.getByRole('region', { name: 'Battle 2' }), /fielded by .Ana/).click();
  await link(phone, 'Play it now').click();
  expect(linesOf((await openedPuzzle(phone, server)).enemy)[0]).toBe('Rook sword shield');
});

test('the next game of a series stays first, and a custom item table goes into the puzzle', async ({
  device,
  server,
}) => {
  const spoon = { name: 'spoon', att: 9, def: 0, slots: 1, range: 0, radius: 0, price: 2 };
  const settings = { bestOf: 3, rules: { items: [...ITEMS, spoon] } };
  const { bob, matchId } = await server.pair(settings, ['A spoon']);
  const phone = await open(device, `/m/${matchId}`, bob);
  await expect(button(phone, 'Ready')).toBeVisible();
  await bob.must('match:submit', { matchId, loadout: WEAK });
  await expect(resultButtons(phone)).toContainText([/^Game 2/, TRY_AGAIN]);
  await expect(primaryButtons(phone)).toHaveText([/^Game 2/]);
  await expectUsable(phone);
  await button(phone, TRY_AGAIN).tap();
  expect((await openedPuzzle(phone, server)).items).toContainEqual(spoon);

  await expect(phone.getByText('Your opponent is waiting.')).toBeVisible();
});

test("a saved army's link opens for a visitor on another device", async ({ device, server }) => {
  const ana = await server.player('Ana');
  const saved = { game: 'armies', name: 'The wall', loadout: OLDO };
  await server.call('POST', 'me/loadouts', ana.player, saved);
  const phone = await open(device, '/workshop/armies', ana);
  await button(phone, 'Make a challenge of The wall').tap();
  await linkedPuzzle(phone, server);
  await expect(phone.getByText('Whoever has the link sees this army')).toBeVisible();
  await expect(link(phone, 'Play it now')).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);

  const url = await qrCodeIn(phone);
  const visitor = await open(device, new URL(url).pathname, null, LAPTOP);
  expect(await openedPuzzle(visitor, server)).toMatchObject({ name: 'The wall', enemy: OLDO });
});

test('a challenge can be tried again, cancelled, or refused because nothing beats the army', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({ rules: 'classic' }, [UNBEATEN, OLDO]);
  const phone = await open(device, `/m/${matchId}`, bob);
  await phone.route(CHALLENGES, (route) => route.abort(), { times: 1 });
  await button(phone, TRY_AGAIN).tap();
  const dialog = phone.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('The server did not answer');
  await button(dialog, 'Try again').click();
  await expect(dialog.getByRole('alert')).toContainText('No army is known to beat this one');
  await expectUsable(phone);

  const other = await ana.must('match:create', { game: 'armies', tickMs: 10 });
  await bob.must('match:join', { matchId: other.matchId });
  await expect(phone).toHaveURL(`/m/${other.matchId}`);
  await Promise.all([submitPending(ana, NIKO), submitPending(bob, OLDO)]);
  const held = new Promise((resolve) => phone.route(CHALLENGES, resolve, { times: 1 }));
  await button(phone, TRY_AGAIN).dblclick();
  const route = await held;
  await expect(dialog.getByRole('status')).toContainText('Looking for a market');
  await button(dialog, 'Close').click();
  await link(phone, 'Lobby').click();
  await Promise.all([phone.waitForResponse(CHALLENGES), route.continue()]);
  await expectUsable(phone);
  await expect(phone).toHaveURL('/');
});

test('a queued player keeps their place at a puzzle, gives way to the match, and comes back', async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const phone = await open(device, '/', ana);
  await button(phone, /Quick match/).tap();
  await expect(link(phone, OFFER)).toBeVisible();
  await expectUsable(phone);
  await link(phone, OFFER).click();
  await expect(phone).toHaveURL('/puzzles');
  const path = await coursePath(server);
  await phone.goto(path);
  await expect(phone.getByText('Looking for an opponent in Armies…')).toBeVisible();
  await expect(button(phone, /^Fight/)).toBeInViewport({ ratio: 1 });

  await bob.must('queue:join', { game: 'armies' });
  await expect(button(phone, 'Ready')).toBeVisible();
  await phone.goBack();
  await expect(phone.getByText('Your opponent is waiting.')).toBeVisible();
  await expectUsable(phone);
  await expect(phone).toHaveURL(path);

  const [matchId] = await Promise.all(
    [ana, bob].map((each) => submitPending(each, army('Pip sword'))),
  );
  await expect(phone).toHaveURL(`/m/${matchId}`);
  await ana.must('match:leave', { matchId });
  await expect(link(phone, 'Back to the puzzle')).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);
  await link(phone, 'Back to the puzzle').tap();
  await expect(phone).toHaveURL(path);
});

test("a puzzle gives way to a tournament's round, whose loser is offered the challenge first", async ({
  device,
  server,
}) => {
  const live = await openTournament(server, ['Ana', 'Bob']);
  const [ana, bob] = live.players;
  const phone = await open(device, `/t/${live.tournamentId}`, ana);
  await expect(link(phone, OFFER)).toHaveAttribute('href', '/puzzles');
  await expectUsable(phone);
  await phone.goto(await coursePath(server));
  await expect(button(phone, /^Fight/)).toBeVisible();
  await live.asOrganiser('start');
  await expect(phone.getByRole('region', { name: 'Players' })).toContainText('Bob');
  await Promise.all([submitPending(ana, WEAK), submitPending(bob, STRONG)]);
  await expect(resultButtons(phone).first()).toHaveText(TRY_AGAIN);
  await expect(resultButtons(phone).nth(1)).toHaveText('Tournament');
  await expectUsable(phone);
});

test('a puzzle gives way to each opponent who joins an open match, and to its battle', async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const { matchId } = await ana.must('match:create', { game: 'armies' });
  const phone = await open(device, `/m/${matchId}`, ana);
  await expect(link(phone, OFFER)).toBeVisible();
  await expectUsable(phone);
  const interrupt = async (cause) => {
    await link(phone, OFFER).click();
    await expect(phone).toHaveURL('/puzzles');
    await cause();
    await expect(phone).toHaveURL(`/m/${matchId}`);
  };
  for (let visit = 1; visit <= 2; visit++) {
    await interrupt(() => bob.must('match:join', { matchId }));
    await bob.must('match:leave', { matchId });
  }
  await ana.must('match:submit', { matchId, loadout: NIKO });
  await interrupt(async () => {
    await bob.must('match:join', { matchId });
    await bob.must('match:submit', { matchId, loadout: OLDO });
  });
});
