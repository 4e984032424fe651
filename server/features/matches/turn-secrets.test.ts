import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { httpRoutes } from '../../../shared/protocol/http-routes.ts';
import { NO_LIMITS } from '../../lib/limits.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { openTournament, submitPending } from '../tournaments/testing/live-tournament.ts';
import { FULL_MARKET, inFirstTurn, STRONG_OPENING, turnOf } from './testing/campaigns.ts';

const [DRAFT, REPLACED, COUNTED] = ['Draft7', 'Replaced7', 'Counted7'];
const named = (name) => army(`${name} sword`);

/** Fetches every GET route, with each of these ids and as each of these callers. */
async function readEveryRoute(server, ids, callers) {
  const paths = Object.keys(httpRoutes)
    .filter((route) => route.startsWith('GET ') && !route.endsWith('api.json'))
    .flatMap((route) => ids.map((id) => route.slice(4).replace(/:\w+/g, id)));
  const bodies = [];
  for (const path of new Set(paths)) {
    for (const { token } of callers) {
      const response = await fetch(server.url + path, {
        headers: { Authorization: `Bearer ${token}` },
      });
      bodies.push(await response.text());
    }
  }
  return bodies.join('\n');
}

test.each([0, 1])(
  'no frame or route shows a draft of player %i, or a decision before its turn ends',
  async (index) => {
    const server = await testServer({ limits: NO_LIMITS });
    const terms = { game: 'campaign', rules: FULL_MARKET };
    const cup = await openTournament(server, ['Ana', 'Bob'], terms);
    const [ana, bob] = index === 0 ? cup.players : cup.players.toReversed();
    await cup.asOrganiser('start');
    const matchId = await submitPending(ana, STRONG_OPENING);
    await submitPending(bob, STRONG_OPENING);
    await turnOf(ana, matchId, 2);
    const onlookers = [bob, cup.organiser, await server.player('Eve', { transports: ['polling'] })];
    const frames = [];
    for (const { socket } of onlookers) socket.io.engine.on('data', (frame) => frames.push(frame));

    async function lookEverywhere() {
      for (const client of [
        ...onlookers,
        await server.connect(),
        await server.connect(bob.player),
      ]) {
        await client.must('lobby:watch', {});
        await client.must('match:watch', { matchId });
        await client.must('tournament:watch', { tournamentId: cup.tournamentId });
        await client.ask('match:decide', { matchId, turn: 2, decision: 'not an army' });
        frames.push(JSON.stringify(client.events));
      }
      const ids = [matchId, cup.tournamentId, ana.player.id, 'campaign'];
      const callers = [bob.player, cup.organiser.player, OPERATOR];
      return frames.join('\n') + (await readEveryRoute(server, ids, callers));
    }
    const shownOf = (text) => [DRAFT, REPLACED, COUNTED].filter((name) => text.includes(name));
    const decide = (client, turn, decision) =>
      client.must('match:decide', { matchId, turn, decision });

    await lookEverywhere();
    await ana.must('draft:save', { matchId, loadout: named(DRAFT) });
    await decide(ana, 2, named(REPLACED));
    await decide(ana, 2, named(COUNTED));
    expect(shownOf(await lookEverywhere())).toEqual([]);

    await decide(bob, 2, STRONG_OPENING);
    await turnOf(ana, matchId, 3);
    await decide(ana, 3, named(REPLACED));
    const live = await lookEverywhere();
    expect(shownOf(live)).toEqual([COUNTED]);

    // A decision for a turn that never ended stays secret for good.
    await bob.must('match:leave', { matchId });
    await cup.finished();
    expect(shownOf(await lookEverywhere())).toEqual([COUNTED]);
    expect(live).not.toContain((await server.read(`matches/${matchId}/replay`)).seed);
  },
);

test('nobody else is told that a draft was saved or a decision replaced, even in an open match', async () => {
  const server = await testServer();
  const { ana, bob, matchId, decide } = await inFirstTurn(server, {}, { open: true });
  const seen = bob.events.length;
  await ana.must('draft:save', { matchId, loadout: named(DRAFT) });
  await decide(ana, 2, named(REPLACED));
  await decide(ana, 2, named(COUNTED));
  await ana.must('draft:save', { matchId, loadout: named(COUNTED) });
  await ana.until(() => ana.last('seat').standby.units[0].name === COUNTED);
  await bob.must('server:time', {});
  const told = bob.events.slice(seen).filter(([name]) => name !== 'reply');
  expect(told).toMatchObject([['match', { turn: { waitingFor: [1] } }]]);
  expect(JSON.stringify(told)).not.toContain(REPLACED);
});
