// Sets up a campaign's first turn, and finds the parts of its screen.
import { ITEMS } from '../../shared/games/armies/items.ts';
import { expect } from '../support/fixtures.ts';
import { shownArmy, stall, unit } from './builder-support.ts';

/** With only six items allowed, every market has the same ones. */
const MARKET = ['sword', 'spear', 'rock', 'shield', 'axe', 'wand'];
export const bans = ITEMS.map(({ name }) => name).filter((name) => !MARKET.includes(name));
export const OPENINGS = ['Rook sword\nKit rock', 'Pike sword\nMoss spear rock'];

/** Ana has lost the first battle, and has 13 gold. Bob has 11. */
export async function firstTurn(server, rules = {}) {
  const settings = { game: 'campaign', rules: { bans, turnSeconds: 600, ...rules } };
  const { ana, bob, matchId } = await server.pair(settings, OPENINGS);
  const turn = (number) =>
    bob.until(
      () => bob.matches.get(matchId)?.turn?.number === number && bob.matches.get(matchId).turn,
    );
  const decide = (client, number, decision) =>
    client.must('match:decide', { matchId, turn: number, decision });
  await turn(2);
  return { ana, bob, matchId, turn, decide };
}

export async function open(device, size, matchId, client = null, options = {}) {
  const page = await device(size, { player: client?.player, ...options });
  await page.goto(`/m/${matchId}`);
  await expect(part(page, 'turn')).toBeVisible();
  return page;
}

export const part = (scope, name) => scope.locator(`[data-part="${name}"]`);
export const slot = (page, position, index) =>
  unit(page, position).locator(`[data-slot="${index}"]`);
export const gold = (page) => part(part(page, 'purse'), 'gold');
export const linesOf = (army) => army?.units.map(({ name, items }) => [name, ...items].join(' '));
export const expectArmy = (page, ...units) => expect.poll(() => shownArmy(page)).toEqual(units);
export const expectSeat = (client, field, ...units) =>
  expect.poll(() => linesOf(client.last('seat')[field])).toEqual(units);

export async function give(page, item, position) {
  await stall(page, item).click();
  await unit(page, position).click();
}

export const expectNoScrolling = (page) =>
  expect
    .poll(() =>
      part(page, 'turn').evaluate((turn) =>
        [turn, document.documentElement].map((each) => each.scrollHeight - each.clientHeight),
      ),
    )
    .toEqual([0, 0]);
