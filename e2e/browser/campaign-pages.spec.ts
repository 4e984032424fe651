import {
  alwaysSubmit,
  openTournament,
  pendingMatch,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { ITEMS } from '../../shared/games/armies/items.ts';
import { army } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  PHONE,
  PROJECTOR,
  test,
} from '../support/fixtures.ts';

const [STRONG, WEAK] = ['A axe\nB spear', 'C rock'];
const region = (page, name) => page.getByRole('region', { name });

const openTurn = (client, matchId, turn) =>
  client.until(() => client.matches.get(matchId)?.turn?.number === turn);

async function decide(client, matchId, turn, decision) {
  await openTurn(client, matchId, turn);
  await client.must('match:decide', { matchId, turn, decision });
}

test('a newcomer is offered Campaign, and is in its first battle two taps after typing a name', async ({
  device,
  server,
}) => {
  const phone = await device(PHONE, { game: null });
  await phone.goto('/tournaments');
  await expect(phone.getByLabel('Game').locator(':checked')).toHaveText('Campaign');
  await link(phone, 'Muster').tap();
  await expect(button(phone, 'Campaign')).toHaveAttribute('aria-pressed', 'true');
  const overflows = await phone
    .getByRole('group', { name: 'Game' })
    .getByRole('button')
    .evaluateAll((games) => games.map((game) => game.scrollWidth - game.clientWidth));
  expect(overflows).toEqual([0, 0, 0, 0, 0, 0]);
  await expectUsable(phone);

  await phone.getByLabel('Your name').fill('Eva');
  await button(phone, /Play the house bot/).tap();
  await button(phone, 'Ready').tap();
  await expect(button(phone, 'Resign')).toBeVisible();
  expect(await server.match(phone.url().split('/').at(-1))).toMatchObject({
    game: 'campaign',
    phase: 'running',
    rules: { name: 'standard' },
  });
});

test('an address that names no game opens Armies, and the header names the lobby’s game', async ({
  device,
}) => {
  const page = await device(LAPTOP, { game: null });
  const shared = Buffer.from(JSON.stringify([1, 'classic', 'Gift', army('Given wand')]));
  await page.goto(`/workshop#${shared.toString('base64url')}`);
  await expect(region(page, 'Test battle')).toContainText('Gift');
  await page.goto('/leaderboard');
  await expect(page.getByText('Armies, from quick matches')).toBeVisible();
  await page.goto('/rules');
  await expect(heading(page, 'The rules of Armies')).toBeVisible();

  await link(page, 'Play').click();
  await link(page, 'Workshop').click();
  await expect(page).toHaveURL('/workshop/campaign');
  await expect(page.getByText('House bots play on from them')).toBeVisible();
  await expect(region(page, 'Test battle').getByRole('status')).toHaveText(/wins|draw/);
});

test('Armies is played under budget rules, unless custom rules have no budget', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const page = await device(LAPTOP, { player: ana.player });
  await page.goto('/');
  await button(page, /Invite a friend/).click();
  expect((await ana.until(() => ana.last('match'))).rules.name).toBe('budget');
  await page.waitForURL(/\/m\//);

  await link(page, 'Play').click();
  await button(page, /^Options/).click();
  await page.getByRole('radio', { name: 'custom' }).check();
  await page.getByRole('textbox', { name: 'Budget' }).clear();
  await page.reload();
  await button(page, /Play the house bot/).click();
  await ana.until(() => ana.last('match').rules.name === 'custom');
  expect(ana.last('match').rules.values).toEqual({ items: ITEMS, budget: null });
});

test('a campaign’s custom rules are checked, played and shown in its rule book', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const phone = await device(PHONE, { player: ana.player, game: 'campaign' });
  await phone.goto('/');
  await button(phone, /^Options/).tap();
  await phone.getByRole('radio', { name: 'custom' }).check();
  await phone.getByLabel('Start gold').clear();
  await expect(phone.getByRole('alert')).toContainText('buys no item');
  await phone.getByLabel('Start gold').fill('12');
  await phone.getByLabel('Wins needed').fill('2');
  await button(phone, 'wand').tap();
  await expectUsable(phone);
  await button(phone, 'Done').tap();
  await button(phone, /Invite a friend/).tap();
  await expect(phone.getByText('Choose your opening army meanwhile.')).toBeVisible();
  const { rules } = await ana.until(() => ana.last('match'));
  expect(rules.values).toMatchObject({ wins: 2, startGold: 12, bans: ['wand'] });

  await button(phone, 'Menu').tap();
  await link(phone, 'Rules').tap();
  await expect(heading(phone, 'First to 2 wins')).toBeVisible();
  await expect(phone.getByText(/all 15 items.*Banned: wand\./)).toBeVisible();
  await expect(phone.getByText('You open with 12 gold')).toBeVisible();
  await expectUsable(phone);
});

test('each turn redirects a player once, and then shows as a banner and in the tab’s title', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({ game: 'campaign' }, [STRONG, WEAK]);
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto('/rules');
  await expect(phone).toHaveURL(`/m/${matchId}`);
  await expect(phone).toHaveTitle('Ana vs Bob · Muster');

  await link(phone, 'Muster').tap();
  await expect(phone.getByText('It is your turn.')).toBeVisible();
  await expect(phone.getByRole('timer')).toBeVisible();
  await button(phone, 'Menu').tap();
  await link(phone, 'Leaderboard').tap();
  await expect(heading(phone, 'Leaderboard')).toBeVisible();
  await expect(phone).toHaveTitle('Your turn · Muster');

  await decide(ana, matchId, 2, STRONG);
  await expect(phone.getByText('Your match is between battles.')).toBeVisible();
  await expect(phone).toHaveTitle('Leaderboard · Muster');
  await decide(bob, matchId, 2, WEAK);
  await expect(phone).toHaveURL(`/m/${matchId}`);
});

test('a player who is away is warned on other pages, and the banner brings them back', async ({
  device,
  server,
}) => {
  const settings = { game: 'campaign', rules: { wins: 10, turnSeconds: 2 } };
  const { ana, bob, matchId } = await server.pair(settings, [STRONG]);
  // Bob's drafts keep each turn open until its deadline.
  bob.socket.on('match', ({ turn }) => {
    if (turn) void bob.ask('draft:save', { matchId, turn: turn.number, loadout: STRONG });
  });
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto('/leaderboard');
  await expect(heading(phone, 'Leaderboard')).toBeVisible();
  await bob.must('match:submit', { matchId, loadout: STRONG });
  await expect(phone.getByText(/You missed/).first()).toBeVisible({ timeout: 20_000 });

  // A touch on the match's page would count as a return.
  await phone.goBack();
  await expect(heading(phone, 'Leaderboard')).toBeVisible();
  await expect(phone.getByText('the game no longer waits for you')).toBeVisible();
  await expect(phone).toHaveTitle('You are missing turns · Muster');
  await expect(phone.getByRole('timer')).toBeVisible();
  await expectUsable(phone);
  await Promise.all([
    bob.until(() => !bob.matches.get(matchId).seats[0].away),
    link(phone, 'I’m back').tap(),
  ]);
  await expect(phone).toHaveURL(`/m/${matchId}`);
});

test('the projector keeps its matches through their turns, to which the organiser can add time', async ({
  device,
  server,
}) => {
  const terms = { game: 'campaign', rules: { wins: 2 }, tickMs: 300 };
  const live = await openTournament(server, ['Ana', 'Bob', 'Cid', 'Dot'], terms);
  const projector = await device(PROJECTOR);
  const laptop = await device(LAPTOP, { player: live.organiser.player });
  await projector.goto(`/t/${live.tournamentId}/screen`);
  await laptop.goto(`/t/${live.tournamentId}`);
  await live.asOrganiser('start');
  await expect(laptop.getByText('time to build:')).toBeVisible();
  await expect(region(projector, 'Pairings')).toBeVisible();

  const matches = await Promise.all(live.players.map(pendingMatch));
  const seated = live.players.map((client, index) => {
    const { id, seats } = matches[index];
    const loadout = seats[0].playerId === client.player.id ? STRONG : WEAK;
    alwaysSubmit(client, loadout);
    return { client, id, loadout };
  });
  for (const { client, id } of seated) await openTurn(client, id, 2);
  const tile = projector.getByRole('list', { name: 'Other matches' }).getByRole('listitem');
  await expect(tile.getByRole('img', { name: 'building' })).toHaveCount(2);
  await expect(tile.locator('[data-seat-colours]')).toBeVisible();
  await expect(region(laptop, 'Organiser')).toContainText('Waiting for');
  for (const page of [laptop, projector])
    await expect(page.getByText('time to build:')).toBeHidden();

  const [{ client: first, id: firstId }] = seated;
  const { deadline } = first.matches.get(firstId);
  await button(laptop, 'Add a minute').click();
  await first.until(() => first.matches.get(firstId).deadline === deadline + 60_000);

  // When the featured match ends, the other takes its place, though it is in a turn.
  const inTile = await tile.textContent();
  for (const { client, id, loadout } of seated)
    if (!inTile.includes(client.player.name)) await decide(client, id, 2, loadout);
  await expect(tile.locator('[data-result="won"]')).toBeVisible();
  await expect(tile.locator('[data-part="win-count"]')).toHaveText('2–0');
  await expect(region(projector, 'Featured battle')).toBeVisible();
});
