import { describe, expect, test } from 'vitest';
import { AURAS, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';
import { testServer } from '../../testing/server.ts';

test('of twenty who race for a seat one wins, and all see the same roster', async () => {
  const server = await testServer();
  const host = await server.player('Host');
  const { matchId } = await host.must('match:create', { game: 'armies' });
  const racers = await Promise.all(
    Array.from({ length: 20 }, (_, n) => server.player(`Racer ${n}`)),
  );
  await Promise.all(racers.map((racer) => racer.must('match:watch', { matchId })));

  const replies = await Promise.all(racers.map((racer) => racer.ask('match:join', { matchId })));
  expect(replies.filter(({ ok }) => !ok)).toEqual(Array(19).fill(refused('ERR_MATCH_FULL')));
  const winner = racers[replies.findIndex(({ ok }) => ok)];
  for (const client of [host, ...racers]) {
    const { seats } = await client.phase(matchId, 'preparing');
    expect(seats.map(({ playerId }) => playerId)).toEqual([host.player.id, winner.player.id]);
  }
});

test('a private match is watched by its id, and joined only with its invite', async () => {
  const server = await testServer();
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const { matchId, invite } = await ana.must('match:create', { game: 'armies', private: true });
  await bob.must('match:watch', { matchId });
  for (const wrong of [undefined, 'wrong']) {
    expect(await bob.ask('match:join', { matchId, invite: wrong })).toEqual(
      refused('ERR_FORBIDDEN'),
    );
  }
  expect(JSON.stringify([bob.events, await server.match(matchId)])).not.toContain(invite);
  expect(await bob.ask('match:join', { matchId, invite })).toEqual({ ok: true, seat: 1 });
});

test('a spectator and a stranger can change nothing', async () => {
  const server = await testServer();
  const { matchId } = await server.pair();
  const requests = [
    ['match:submit', { matchId, loadout: NIKO }],
    ['match:input', { matchId, seq: 1, input: {} }],
    ['match:leave', { matchId }],
    ['match:rematch', { matchId }],
  ];
  const [spectator, stranger] = [await server.connect(), await server.player('Eve')];
  for (const request of requests)
    expect(await stranger.ask(...request)).toEqual(refused('ERR_FORBIDDEN'));
  for (const request of [
    ...requests,
    ['match:join', { matchId }],
    ['match:create', { game: 'armies' }],
  ]) {
    expect(await spectator.ask(...request)).toEqual(refused('ERR_UNAUTHORIZED'));
  }
});

test('leaving frees the seat, drops its army and stops the clock; the last to leave ends it', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair({}, [NIKO]);
  await ana.must('match:leave', { matchId });
  await ana.until(() => ana.matches.get(matchId).seats[0] === null);
  expect(await server.match(matchId)).toMatchObject({ phase: 'waiting', deadline: null });

  expect(await ana.ask('match:join', { matchId })).toEqual({ ok: true, seat: 0 });
  expect(await server.match(matchId)).toMatchObject({
    phase: 'preparing',
    seats: [{ ready: false }, {}],
  });

  for (const client of [ana, bob]) await client.must('match:leave', { matchId });
  expect((await bob.phase(matchId, 'aborted')).abortReason).toBe('left');
  expect(await ana.ask('match:join', { matchId })).toEqual(refused('ERR_WRONG_PHASE'));
});

test('a player has only so many unfinished matches, even when asking all at once', async () => {
  const server = await testServer({
    limits: { ...DEFAULT_LIMITS, matchesPerPlayer: 2, watchesPerSocket: 1 },
  });
  const ana = await server.player('Ana');
  const replies = await Promise.all(
    [1, 2, 3].map(() => ana.ask('match:create', { game: 'armies' })),
  );
  expect(replies).toMatchObject([{ ok: true }, { ok: true }, refused('ERR_RATE_LIMIT')]);
  const [first, second] = replies.map(({ matchId }) => ({ matchId }));
  expect(await ana.ask('match:join', first)).toEqual({ ok: true, seat: 0 });

  await ana.must('match:watch', first);
  await ana.must('match:watch', first);
  expect(await ana.ask('match:watch', second)).toEqual(refused('ERR_RATE_LIMIT'));
});

test('joining a finished match again is ok even at the limit', async () => {
  const server = await testServer({
    limits: { ...DEFAULT_LIMITS, matchesPerPlayer: 1, watchesPerSocket: 1 },
  });
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  await ana.must('match:create', { game: 'armies' });
  expect(await ana.ask('match:join', { matchId })).toEqual({ ok: true, seat: 0 });
});

test('requests sent without waiting take effect in the order sent', async () => {
  const server = await testServer();
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  for (let round = 0; round < 10; round++) {
    const { matchId } = await ana.must('match:create', { game: 'armies' });
    const replies = [
      bob.ask('match:join', { matchId }),
      bob.ask('match:submit', { matchId, loadout: OLDO }),
      bob.ask('match:leave', { matchId }),
    ];
    expect(await Promise.all(replies)).toEqual([{ ok: true, seat: 1 }, { ok: true }, { ok: true }]);
  }
});

describe('a rematch', () => {
  async function finishedMatch(terms) {
    const server = await testServer();
    const pair = await server.pair(terms, [NIKO, OLDO]);
    await pair.ana.phase(pair.matchId, 'finished');
    return { server, ...pair };
  }

  test('that both ask for at once is one match, with the same sides and settings', async () => {
    const { server, ana, bob, matchId } = await finishedMatch({ private: true });
    const replies = await Promise.all(
      [bob, ana].map((client) => client.must('match:rematch', { matchId })),
    );
    expect(replies[1]).toEqual(replies[0]);
    expect(await server.match(replies[0].matchId)).toMatchObject({
      phase: 'preparing',
      private: true,
      tickMs: 10,
      seats: [
        { name: 'Ana', ready: false },
        { name: 'Bob', ready: false },
      ],
    });
    expect((await server.match(matchId)).rematchId).toBe(replies[0].matchId);
  });

  test('keeps its seat for the opponent, and can be offered again once withdrawn', async () => {
    const { server, ana, bob, matchId } = await finishedMatch();
    const offer = { matchId: (await bob.must('match:rematch', { matchId })).matchId };
    await ana.until(() => ana.matches.get(matchId).rematchId === offer.matchId);
    expect(await (await server.player('Eve')).ask('match:join', offer)).toEqual(
      refused('ERR_FORBIDDEN'),
    );
    await bob.must('match:leave', offer);
    expect((await ana.must('match:rematch', { matchId })).matchId).not.toBe(offer.matchId);
  });

  test('is not touched by a request that was buffered offline during the first game', async () => {
    const server = await testServer();
    const { ana, bob, matchId } = await server.pair({}, [NIKO]);
    const otherTab = await server.connect(ana.player);
    ana.close();
    const buffered = [
      ana.ask('match:submit', { matchId, loadout: AURAS }),
      ana.ask('match:leave', { matchId }),
    ];

    await bob.must('match:submit', { matchId, loadout: OLDO });
    await bob.phase(matchId, 'finished');
    const second = await bob.must('match:rematch', { matchId });
    await otherTab.must('match:rematch', { matchId });
    ana.socket.connect();

    expect(await Promise.all(buffered)).toEqual(Array(2).fill(refused('ERR_WRONG_PHASE')));
    expect(await server.match(second.matchId)).toMatchObject({
      phase: 'preparing',
      seats: [{ ready: false }, {}],
    });
    expect((await server.match(matchId)).setup.armies[0]).toEqual(NIKO);
  });

  test('needs a finished match', async () => {
    const server = await testServer();
    const { ana, matchId } = await server.pair();
    expect(await ana.ask('match:rematch', { matchId })).toEqual(refused('ERR_WRONG_PHASE'));
  });
});
