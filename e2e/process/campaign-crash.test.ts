import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { army } from '../../shared/games/armies/testing/armies.ts';
import { games, verifyReplay } from '../../shared/index.ts';
import { start } from '../support/killable-server.ts';

const inTurn = (client, matchId) =>
  client.until(() => client.matches.get(matchId)?.turn && client.matches.get(matchId));

async function decisionsOf(server, client, matchId) {
  await client.phase(matchId, 'finished');
  const replay = await server.read(`matches/${matchId}/replay`);
  expect(verifyReplay(replay, games)).toEqual({ ok: true, value: replay.outcome });
  return replay.inputs.map(([, , decision]) => decision);
}

test('a server killed in a turn keeps the decision and the draft, and adds its outage to the deadline', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const settings = { game: 'campaign', rules: { wins: 2, turnSeconds: 2 } };
  const { ana, bob, matchId } = await first.pair(settings, ['A sword\nB spear', 'C dagger']);
  const before = await inTurn(ana, matchId);
  const [decision, draft] = [army('Decided sword spear'), army('Drafted dagger')];
  await Promise.all([
    ana.must('match:decide', { matchId, turn: 2, decision }),
    bob.must('draft:save', { matchId, turn: 2, loadout: draft }),
  ]);
  await first.kill();
  const killedAt = Date.now();

  await expect.poll(() => Date.now() > before.deadline).toBe(true);
  const restartedAt = Date.now();
  const second = await start(data);
  const clients = await Promise.all([ana, bob].map(({ player }) => second.connect(player)));
  const [anas, bobs] = await Promise.all(
    clients.map((client) => client.must('match:watch', { matchId })),
  );
  expect(anas.own.decision).toEqual(decision);
  expect([bobs.own.decision, bobs.own.standby]).toEqual([undefined, draft]);
  expect(bobs.match.turn).toEqual({ ...before.turn, waitingFor: [1] });
  expect(bobs.match.deadline - before.deadline).toBeGreaterThan(restartedAt - killedAt);

  expect(await decisionsOf(second, clients[0], matchId)).toEqual([decision, draft]);
  expect(Date.now()).toBeGreaterThan(bobs.match.deadline);
});

/** The kill usually comes before the bot's thread has started. If not, this tries again. */
async function killWhileBotDecides() {
  const data = scratchFolder();
  const server = await start(data);
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', {
    game: 'campaign',
    rules: { wins: 2 },
    opponent: 'bot',
    botLevel: 'hard',
    tickMs: 10,
  });
  await ana.must('match:submit', { matchId, loadout: 'A dagger' });
  await inTurn(ana, matchId);
  await server.kill();
  const isDeciding = ana.matches.get(matchId).turn.waitingFor.includes(1);
  return isDeciding ? { data, player: ana.player, matchId } : killWhileBotDecides();
}

test('a house bot that was deciding when the server was killed decides after the restart', async () => {
  const { data, player, matchId } = await killWhileBotDecides();
  const server = await start(data);
  const ana = await server.connect(player);
  await expect
    .poll(() => ana.matches.get(matchId)?.turn)
    .toMatchObject({ number: 2, waitingFor: [0] });
  await ana.must('match:decide', { matchId, turn: 2, decision: 'A dagger' });
  expect(await decisionsOf(server, ana, matchId)).toHaveLength(2);
});
