import { army } from '../../../../shared/games/armies/testing/armies.ts';

export const STRONG_OPENING = army('a axe', 'b spear', 'c rock');
export const WEAK_OPENING = army('z dagger');

/** Every item is in every market, so a test can buy what it likes. */
export const FULL_MARKET = { stalls: 16 };

/** The match, once this client has seen that turn open. */
export const turnOf = (client, matchId, number) =>
  client.until(
    () =>
      client.events.findLast(
        ([name, match]) =>
          name === 'match' && match.id === matchId && match.turn?.number === number,
      )?.[1],
  );

/** Two players in a campaign's first turn, which is turn 2. Ana has won the first battle. */
export async function inFirstTurn(server, rules = {}, settings = {}) {
  const pair = await server.pair(
    { game: 'campaign', rules: { ...FULL_MARKET, ...rules }, ...settings },
    [STRONG_OPENING, WEAK_OPENING],
  );
  const { ana, bob, matchId } = pair;
  const [match] = await Promise.all([turnOf(ana, matchId, 2), turnOf(bob, matchId, 2)]);
  const decide = (client, turn, decision) =>
    client.ask('match:decide', { matchId, turn, decision });
  return { ...pair, match, decide };
}
