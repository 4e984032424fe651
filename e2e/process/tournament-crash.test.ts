import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { start } from '../support/killable-server.ts';

test('killed in a round and in a break, a tournament comes back with both clocks extended', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const resting = await openTournament(first, ['Ana', 'Bob'], {
    format: 'double',
    breakSeconds: 5,
  });
  const building = await openTournament(first, ['Eva', 'Ivo'], { prepareSeconds: 5 });
  await resting.asOrganiser('start');
  await Promise.all(resting.players.map((player, n) => submitPending(player, [STRONG, WEAK][n])));
  const { organiser } = resting;
  const nextAt = await organiser.until(() => organiser.last('tournament').nextAt);
  await building.asOrganiser('start');
  const { deadline } = await pendingMatch(building.players[0]);
  await submitPending(building.players[0], STRONG);
  await first.kill();

  await expect.poll(() => Date.now() > Math.max(deadline, nextAt)).toBe(true);
  const second = await start(data);
  const [rest, ivo] = await Promise.all([
    second.read(`tournaments/${resting.tournamentId}`),
    second.connect(building.players[1].player),
  ]);
  expect(rest.session).toBe(1);
  expect(rest.nextAt).toBeGreaterThan(rest.now);
  await submitPending(ivo, WEAK);
  await ivo.until(() => ivo.last('tournament').phase === 'finished');
  expect(ivo.last('tournament').pairings).toMatchObject([
    { status: 'won', winnerId: building.players[0].player.id },
  ]);
});

test(
  'killed repeatedly, a tournament plays every game once and keeps every result',
  { timeout: 180_000 },
  async () => {
    const data = scratchFolder();
    let server = await start(data);
    const { players, tournamentId, asOrganiser } = await openTournament(server, [...'ABCDEF'], {
      format: 'double',
      bestOf: 3,
    });
    await asOrganiser('start');
    const armies = [
      'A sword\nB wand',
      'A sword\nB rock',
      'A sword',
      'A axe',
      'A spear',
      'A dagger',
    ];
    const decided = new Map();
    const matchIds = new Set();

    // The server is killed after a random number of events, except in the last run.
    for (const lifespan of [
      ...fc.sample(fc.noBias(fc.integer({ min: 1, max: 14 })), 8),
      Infinity,
    ]) {
      const spectator = await server.connect();
      const { tournament } = await spectator.must('tournament:watch', { tournamentId });
      const clients = await Promise.all(players.map(({ player }) => server.connect(player)));
      const heard = () => [
        tournament,
        ...spectator.events.flatMap(([name, news]) => (name === 'tournament' ? news : [])),
      ];
      const atFirst = heard().length;
      clients.forEach((client, n) => alwaysSubmit(client, armies[n]));
      await spectator.until(
        () => heard().length - atFirst >= lifespan || heard().at(-1).phase === 'finished',
      );
      if (lifespan < Infinity) await server.kill();

      for (const { id, winnerId } of heard().flatMap(({ pairings }) => pairings)) {
        if (decided.has(id)) expect(winnerId).toBe(decided.get(id));
        else if (winnerId) decided.set(id, winnerId);
      }
      for (const client of clients) for (const id of client.matches.keys()) matchIds.add(id);
      if (lifespan < Infinity) server = await start(data);
    }

    expect(Math.min(decided.size, matchIds.size)).toBeGreaterThan(0);
    const { standings, pairings } = await server.read(`tournaments/${tournamentId}`);
    expect(standings.map(({ losses }) => losses)).toEqual([0, 2, 2, 2, 2, 2]);
    expect(pairings.flatMap((pairing) => pairing.matchIds)).toEqual(
      expect.arrayContaining([...matchIds]),
    );
    for (const pairing of pairings.filter(({ status }) => status === 'won')) {
      const winners = await Promise.all(
        pairing.matchIds.map(async (id) => (await server.match(id)).outcome.winner),
      );
      expect(pairing.wins).toEqual(
        [0, 1].map((seat) => winners.filter((winner) => winner === seat).length),
      );
    }
  },
);

test('killed in a countdown, the show keeps its order and its predictions, and a continuous event its time', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const continuous = await openTournament(first, ['Eva', 'Ivo'], { format: 'continuous' });
  const { endsAt } = (await continuous.asOrganiser('start')).tournament;
  await continuous.players[0].must('tournament:break', {
    tournamentId: continuous.tournamentId,
    onBreak: true,
  });
  const { organiser, players, tournamentId, asOrganiser } = await openTournament(
    first,
    [...'ABCD'],
    { together: true, tickMs: 100 },
  );
  const [, { id: pairingId, live, sides }] = (await asOrganiser('start')).tournament.pairings;
  await asOrganiser('feature', { matchId: live.matchId });
  await asOrganiser('predict', { pairingId, winnerId: sides[0] });
  await Promise.all(players.map((player, n) => submitPending(player, n < 2 ? STRONG : WEAK)));
  const counting = await organiser.until(() =>
    organiser.last('tournament').pairings.find((each) => each.live?.start === 'countdown'),
  );
  await first.kill();

  const second = await start(data);
  const watcher = await second.connect();
  const { tournament } = await watcher.must('tournament:watch', { tournamentId });
  expect(tournament).toMatchObject({
    featuredMatchId: live.matchId,
    pairings: [{ live: { start: 'waiting' } }, { live: { start: 'countdown' }, picks: [1, 0] }, {}],
  });
  expect(tournament.pairings[1].live.deadline).toBeGreaterThan(counting.live.deadline);
  const after = await second.read(`tournaments/${continuous.tournamentId}`);
  expect(after.endsAt).toBeGreaterThan(endsAt);
  expect(after.standings.map(({ onBreak }) => onBreak)).toEqual(['chosen', undefined]);
  await watcher.until(() => watcher.last('tournament')?.pairings[0].live.start === 'countdown');
  expect(watcher.last('tournament').predictors).toMatchObject([{ name: 'Organiser', correct: 1 }]);
});
