import { expect } from 'vitest';
import { verifyReplay } from '../../shared/engine/replay.ts';
import { AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { games } from '../../shared/games/registry.ts';
import { valueOf } from '../../shared/testing/results.ts';

const DECK = '3 5 9 2 1 4 6 7';
const SLOW = { game: 'armies', tickMs: 250 };

/** Repeats a request that is safe to repeat until the cluster can take it. */
export async function retryUntilAvailable(client, name, body) {
  await expect
    .poll(async () => (await client.ask(name, body)).error?.code, { interval: 100 })
    .toBeUndefined();
}

/**
 * One of everything under way, with all its clients on `node`: an Armies battle, a Towers battle with
 * live input, a match whose clock runs, a rated match and a tournament in its first round. `pair` opens
 * the first three.
 */
export async function startScenario(node, pair = node.pair) {
  const armies = await pair(SLOW, [AURAS, AURAS]);
  const watcher = await node.connect();
  await watcher.must('match:watch', { matchId: armies.matchId });

  const towers = await pair({ game: 'towers', tickMs: 100 }, [DECK, DECK]);
  const sent = new Map();
  const seen = new Map();
  towers.ana.socket.on('snapshot', (matchId, tick, { sides, seq }) => {
    if (sent.has(seq) && !seen.has(seq)) seen.set(seq, sent.get(seq));
    const input = {
      card: sides[0].hand[tick % 4],
      row: 1 + (tick % 20),
      column: 12 + (sent.size % 12),
    };
    sent.set(sent.size, input);
    towers.ana.socket.emit('match:input', { matchId, seq: sent.size - 1, input });
  });

  const rivals = await Promise.all([node.player('Eva'), node.player('Ivo')]);
  const ratedId = await node.quickMatch(...rivals);
  const entrants = await Promise.all(['A', 'B', 'C', 'D'].map((name) => node.player(name)));
  const settings = {
    name: 'Cup',
    game: 'armies',
    rules: 'classic',
    format: 'single',
    tickMs: 10,
    breakSeconds: 0,
  };
  const { tournamentId } = await entrants[0].must('tournament:create', settings);
  for (const entrant of entrants) await entrant.must('tournament:join', { tournamentId });
  await entrants[0].must('tournament:start', { tournamentId });
  const firstRound = await Promise.all(
    entrants.map((each) => each.until(() => each.last('match'))),
  );
  await entrants[0].must('match:submit', { matchId: firstRound[0].id, loadout: NIKO });

  await towers.ana.until(() => towers.ana.snapshots.at(-1)?.view.units.length > 0);
  await watcher.tick(armies.matchId, 2);
  const preparing = await pair({ prepareSeconds: 60 }, [NIKO]);
  const { deadline } = await preparing.bob.phase(preparing.matchId, 'preparing');
  return {
    node,
    armies,
    watcher,
    towers,
    seen,
    rivals,
    ratedId,
    entrants,
    tournamentId,
    firstRound,
    preparing,
    deadline,
  };
}

/** Resolves when a client that watches a battle is shown a tick of it beyond any so far. */
export const nextNewTick = (client, matchId) =>
  client.tick(matchId, Math.max(0, ...client.snapshots.map(({ tick }) => tick)) + 1);

/** Finishes the scenario on the same connections, and checks that nothing acknowledged was lost. */
export async function finishScenario(scenario, { hasArmiesEnded = false, hadOutage = true } = {}) {
  const {
    node,
    armies,
    watcher,
    towers,
    seen,
    rivals,
    ratedId,
    entrants,
    tournamentId,
    firstRound,
    preparing,
  } = scenario;
  const replayOf = async (matchId) => {
    const replay = await node.read(`matches/${matchId}/replay`);
    expect(valueOf(verifyReplay(replay, games))).toEqual(replay.outcome);
    return replay;
  };

  if (!hasArmiesEnded) await nextNewTick(watcher, armies.matchId);
  for (const { tick, view } of watcher.snapshots) {
    expect(view.hp[0].reduce((sum, hp) => sum + hp)).toBe(500 - tick);
  }
  const deadline = () => preparing.bob.matches.get(preparing.matchId).deadline;
  if (hadOutage) await preparing.bob.until(() => deadline() > scenario.deadline);
  await retryUntilAvailable(preparing.bob, 'match:submit', {
    matchId: preparing.matchId,
    loadout: OLDO,
  });
  expect((await preparing.ana.phase(preparing.matchId, 'finished')).setup).toEqual({
    armies: [NIKO, OLDO],
  });

  const seenBefore = seen.size;
  await towers.ana.until(() => seen.size > seenBefore);
  await towers.bob.must('match:leave', { matchId: towers.matchId });
  await towers.ana.phase(towers.matchId, 'finished');
  const logged = (await replayOf(towers.matchId)).inputs.map(([, , input]) => input);
  expect(logged).toEqual(expect.arrayContaining([...seen.values()]));

  await rivals[1].must('match:leave', { matchId: ratedId });
  const { players } = await node.read('leaderboards/armies');
  expect(players.map(({ name, wins, losses }) => [name, wins, losses])).toEqual([['Ivo', 0, 1]]);

  // The first entrant's army was acknowledged before the outage, and is not sent again.
  for (const [index, entrant] of entrants.entries()) {
    const submit = (matchId) =>
      entrant.ask('match:submit', { matchId, loadout: index % 3 ? OLDO : NIKO });
    entrant.socket.on(
      'match',
      ({ id, phase }) => id !== firstRound[index].id && phase === 'preparing' && submit(id),
    );
    if (index > 0) await submit(firstRound[index].id);
  }
  const [organiser] = entrants;
  await organiser.until(() => organiser.last('tournament').phase === 'finished');
  const { pairings } = await node.read(`tournaments/${tournamentId}`);
  const told = new Set(entrants.flatMap((entrant) => [...entrant.matches.keys()]));
  expect(pairings.map(({ status }) => status)).toEqual(['won', 'won', 'won']);
  expect(pairings.flatMap(({ matchIds }) => matchIds).sort()).toEqual([...told].sort());
  expect((await replayOf(firstRound[0].id)).loadouts).toContainEqual(NIKO);
}
