import { expect, test } from 'vitest';
import { games } from '../../../shared/games/registry.ts';
import { verifyReplay } from '../../../shared/engine/replay.ts';
import { valueOf } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';
import { inFirstTurn, STRONG_OPENING, turnOf, WEAK_OPENING } from './testing/campaigns.ts';

const archiveOf = (server) => server.services.matches.loader.archive;

async function matchesIn(server, table) {
  const rows = await archiveOf(server).db.selectFrom(table).select('match_id').distinct().execute();
  return rows.map((row) => row.match_id);
}

const replayOf = async (server, id) => (await server.get(`/api/matches/${id}/replay`)).text();

/** A campaign in which the decisions of turn 2 have been played. */
async function afterOneTurn(server) {
  const campaign = await inFirstTurn(server);
  await campaign.decide(campaign.ana, 2, STRONG_OPENING);
  await campaign.decide(campaign.bob, 2, WEAK_OPENING);
  await turnOf(campaign.ana, campaign.matchId, 3);
  return campaign;
}

test('a server compacts the finished matches that it finds, and they read as before', async () => {
  const first = await testServer();
  const [{ ana, bob, matchId }, running] = await Promise.all([0, 1].map(() => afterOneTurn(first)));
  await bob.must('match:leave', { matchId });
  const [replay, match] = [await replayOf(first, matchId), await first.match(matchId)];
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  await expect.poll(() => matchesIn(server, 'inputs')).toEqual([running.matchId]);
  expect(await replayOf(server, matchId)).toBe(replay);
  expect(await server.match(matchId)).toMatchObject({ view: match.view, tick: match.tick });
  const repeat = { matchId, turn: 2, decision: STRONG_OPENING };
  expect(await (await server.connect(ana.player)).ask('match:decide', repeat)).toEqual({
    ok: true,
  });

  for (const { player } of [ana, bob]) await server.call('DELETE', 'me', player);
  await archiveOf(server).compactInputs(matchId);
  expect(await matchesIn(server, 'compacted_inputs')).toEqual([]);
  expect(await matchesIn(server, 'final_views')).toEqual([]);
});

test('a replay is the same while its match is compacted, by several at once and again', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair({ game: 'bricks' });
  let seq = 0;
  const aim = () => ana.ask('match:input', { matchId, seq: ++seq, input: { aim: seq % 40 } });
  for (const player of [ana, bob])
    await player.must('match:submit', { matchId, loadout: { kit: 'reach' } });
  for (let tick = 1; tick <= 30; tick++) {
    await ana.tick(matchId, tick);
    await Promise.all(Array.from({ length: 8 }, aim));
  }
  await bob.must('match:leave', { matchId });
  const replay = await replayOf(server, matchId);
  expect(valueOf(verifyReplay(JSON.parse(replay), games)).winner).toBe(0);

  const compact = () => archiveOf(server).compactInputs(matchId);
  const read = () => replayOf(server, matchId);
  const [early, , , late] = await Promise.all([read(), compact(), compact(), read()]);
  await compact();
  expect([early, late, await read()]).toEqual([replay, replay, replay]);
  expect(await matchesIn(server, 'inputs')).toEqual([]);
});
