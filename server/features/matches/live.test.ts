import { expect, test } from 'vitest';
import { readReplay, verifyReplay } from '../../../shared/engine/replay.ts';
import { games } from '../../../shared/games/registry.ts';
import { refused, valueOf } from '../../../shared/testing/results.ts';
import { MAX_INPUTS_PER_TICK } from '../../lib/limits.ts';
import { blockWrites, testServer } from '../../testing/server.ts';

const DECKS = ['1 3 5 6 2 4 7 8', '9 2 3 4 C D E F'];
const THIEF = { card: '3', row: 5, column: 20 };
const SHORT = { preset: 'standard', seconds: 10 };

async function battle(server, terms = {}) {
  const pair = await server.pair({ game: 'towers', tickMs: 20, ...terms }, DECKS);
  const { ana, matchId } = pair;
  await ana.phase(matchId, 'running');
  const send = (client, seq, input) => client.ask('match:input', { matchId, seq, input });
  const receipt = (client, seq) =>
    client.until(() => client.snapshots.find(({ view }) => view.seq === seq));
  return { ...pair, send, receipt };
}

async function verified(server, matchId) {
  const replay = valueOf(
    readReplay(await (await server.get(`/api/matches/${matchId}/replay`)).text()),
  );
  expect(valueOf(verifyReplay(replay, games))).toEqual(replay.outcome);
  return replay;
}

test('an input is applied by the next tick, with a receipt, and reaches the replay', async () => {
  const server = await testServer();
  const { ana, bob, matchId, send, receipt } = await battle(server);

  expect(await send(ana, 0, THIEF)).toEqual({ ok: true, queued: true });
  const applied = await receipt(ana, 0);
  expect(applied.view).toMatchObject({ refusal: null, units: [expect.arrayContaining([0, '3'])] });
  expect(await send(ana, 0, { ...THIEF, card: '5' })).toEqual({ ok: true, queued: false });

  await send(ana, 7, { card: '5', row: 5, column: 30 });
  const refusedOne = await receipt(ana, 7);
  expect(refusedOne.view.refusal.code).toBe('ERR_OUT_OF_ZONE');
  expect(await send(ana, 8, { card: 'Z', row: 1, column: 1 })).toEqual(refused('ERR_BAD_REQUEST'));
  expect((await bob.tick(matchId, refusedOne.tick)).view).toMatchObject({
    seq: null,
    refusal: null,
  });

  await bob.must('match:leave', { matchId });
  const ended = await ana.phase(matchId, 'finished');
  expect(await send(ana, 9, THIEF)).toEqual(refused('ERR_WRONG_PHASE'));
  expect((await verified(server, matchId)).inputs).toEqual([
    [applied.tick, 0, THIEF],
    [refusedOne.tick, 0, { card: '5', row: 5, column: 30 }],
  ]);
  expect((await server.match(matchId)).view).toEqual(ended.view);
});

test('a battle opens with a countdown, and a tick takes only so many inputs from a seat', async () => {
  const server = await testServer();
  const early = await server.pair({ game: 'towers' });
  expect(
    await early.ana.ask('match:input', { matchId: early.matchId, seq: 1, input: THIEF }),
  ).toEqual(refused('ERR_WRONG_PHASE'));

  const { ana, bob, matchId, send } = await battle(server, { tickMs: 5000 });
  const { resumeAt, now, tick } = ana.matches.get(matchId);
  expect([tick, resumeAt > now, resumeAt <= now + 3000]).toEqual([0, true, true]);
  const replies = await Promise.all(
    Array.from({ length: MAX_INPUTS_PER_TICK + 1 }, (_, seq) => send(ana, seq, THIEF)),
  );
  expect(replies.pop()).toEqual(refused('ERR_RATE_LIMIT'));
  expect(replies.every(({ queued }) => queued)).toBe(true);
  expect(await send(bob, 0, THIEF)).toEqual({ ok: true, queued: true });
});

test.each([false, true])('hands and mana with open: %s', async (open) => {
  const server = await testServer();
  const watcher = await server.connect();
  await watcher.must('lobby:watch', {});
  const { ana, bob, matchId } = await battle(server, { open });
  await watcher.must('match:watch', { matchId });
  const seen = async (client) => (await client.tick(matchId, 1)).view.sides.map(Boolean);
  expect([await seen(ana), await seen(bob), await seen(watcher)]).toEqual([
    [true, open],
    [open, true],
    [open, open],
  ]);
  await watcher.until(() => watcher.last('lobby:boards')?.length);
  const everything = JSON.stringify([watcher.events, await server.match(matchId)]);
  expect(everything.includes('"hand"')).toBe(open);
  expect(everything).not.toContain('"seq"');

  await ana.must('match:leave', { matchId });
  expect((await watcher.phase(matchId, 'finished')).view.sides.map(Boolean)).toEqual([true, true]);
});

test('the house bot plays live, and its inputs are in the replay', async () => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const terms = { game: 'towers', opponent: 'bot', tickMs: 10, rules: { ...SHORT, startMana: 10 } };
  const { matchId } = await ana.must('match:create', terms);
  await ana.must('match:submit', { matchId, loadout: DECKS[0] });
  await ana.phase(matchId, 'finished');
  const { inputs } = await verified(server, matchId);
  expect(new Set(inputs.map(([, seat]) => seat))).toEqual(new Set([1]));
});

test('no snapshot shows an input until it is stored, and then none is lost', async () => {
  const server = await testServer();
  const { ana, matchId, send, receipt } = await battle(server);
  await ana.tick(matchId, 1);
  const unblock = blockWrites(server);
  await send(ana, 1, THIEF);
  await expect.poll(() => server.logged.join()).toContain('a battle waits for the database');
  expect((await server.match(matchId)).view.units).toEqual([]);
  unblock();

  const { tick } = await receipt(ana, 1);
  await ana.must('match:leave', { matchId });
  expect((await verified(server, matchId)).inputs).toEqual([[tick, 0, THIEF]]);
});

test('resigning and renaming in a stream of inputs leave a replay that ends on the same view', async () => {
  const server = await testServer();
  const play = async (resignAt) => {
    const { ana, bob, matchId, send } = await battle(server, { tickMs: 10 });
    ana.socket.on('snapshot', (_, tick, { sides }) => {
      void send(ana, tick, { card: sides[0].hand[tick % 4], row: 1 + (tick % 20), column: 15 });
      if (tick % 7 === 0) void server.call('PATCH', 'me', bob.player, { name: `Bob ${tick}` });
    });
    await bob.tick(matchId, resignAt);
    await bob.until(() => bob.matches.get(matchId).seats[1].name !== 'Bob');
    await bob.must('match:leave', { matchId });
    const ended = await ana.phase(matchId, 'finished');
    expect(ended.seats[1].name).toMatch(/^Bob \d+$/);
    expect((await verified(server, matchId)).ticks).toBe(ended.tick);
    expect((await server.match(matchId)).view).toEqual(ended.view);
  };
  await Promise.all([40, 47, 53, 61].map(play));
});

test('uneven seats are swapped in a series and in a rematch, and the score follows the players', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await battle(server, { bestOf: 3 });
  const names = ({ seats }) => seats.map((seat) => seat?.name);
  await bob.must('match:leave', { matchId });
  const { nextId } = (await ana.phase(matchId, 'finished')).series;
  const second = await ana.phase(nextId, 'preparing');
  expect([names(second), second.series.wins]).toEqual([
    ['Bob', 'Ana'],
    [0, 1],
  ]);
  expect(ana.last('seat').standby.cards.join(' ')).toBe(DECKS[0]);

  for (const client of [ana, bob]) {
    await client.must('match:submit', { matchId: nextId, loadout: DECKS[0] });
  }
  await bob.must('match:leave', { matchId: nextId });
  expect((await ana.phase(nextId, 'finished')).series).toMatchObject({ wins: [0, 2], winner: 1 });
  const rematch = await ana.must('match:rematch', { matchId: nextId });
  expect(names(await server.match(rematch.matchId))).toEqual(['Ana', undefined]);
});

test('uneven seats are swapped in a tournament', async () => {
  const server = await testServer();
  const [ana, bob] = await Promise.all([server.player('Ana'), server.player('Bob')]);
  const terms = { name: 'Cup', game: 'towers', format: 'single', bestOf: 3, breakSeconds: 0 };
  const { tournamentId } = await ana.must('tournament:create', terms);
  for (const client of [ana, bob]) await client.must('tournament:join', { tournamentId });
  await ana.must('tournament:start', { tournamentId });

  const seats = [];
  for (const loser of [bob, ana, bob]) {
    const match = await ana.until(() => [...ana.matches.values()][seats.length]);
    const seat = match.seats.findIndex(({ name }) => name === 'Ana');
    expect(match.series.wins[seat]).toBe(Math.min(1, seats.length));
    seats.push(seat);
    await ana.must('match:submit', { matchId: match.id, loadout: DECKS[0] });
    await bob.must('match:submit', { matchId: match.id, loadout: DECKS[1] });
    await loser.must('match:leave', { matchId: match.id });
  }
  expect(seats).toEqual([seats[0], 1 - seats[0], seats[0]]);
  await ana.until(() => ana.last('tournament').phase === 'finished');
  expect(ana.last('tournament').standings.map(({ name }) => name)).toEqual(['Ana', 'Bob']);
});

test('renaming again and again does not delay the next tick', async () => {
  const server = await testServer();
  const { bob } = await battle(server, { tickMs: 1000 });
  await bob.until(() => bob.snapshots.length > 0);
  const { services } = server;
  for (let count = 0; bob.snapshots.length < 2 && count < 20_000; count++) {
    await services.players.rename(bob.player.id, `Bob ${count}`);
    await bob.must('server:time', {});
  }
  expect(bob.snapshots.length).toBeGreaterThan(1);
});

test('a queue gives the better seat to either player', async () => {
  const server = await testServer();
  const [ana, bob] = await Promise.all([server.player('Ana'), server.player('Bob')]);
  const firstSeats = new Set();
  for (let count = 0; count < 40 && firstSeats.size < 2; count++) {
    // Unrated, or each forfeit would widen the gap that the queue has to wait out.
    const matchId = await server.quickMatch(ana, bob, { game: 'towers', rules: 'classic' });
    firstSeats.add(ana.matches.get(matchId).seats[0].name);
    await ana.must('match:leave', { matchId });
  }
  expect(firstSeats).toEqual(new Set(['Ana', 'Bob']));
});
