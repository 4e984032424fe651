import { describe, expect, test } from 'vitest';
import { readReplay, verifyReplay } from '../../../shared/engine/replay.ts';
import { CLASSIC } from '../../../shared/games/armies/rules.ts';
import { army, AURAS, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { writeTranscript } from '../../../shared/games/armies/transcript.ts';
import { games } from '../../../shared/games/registry.ts';
import { refused, valueOf } from '../../../shared/testing/results.ts';
import { testServer, timeless } from '../../testing/server.ts';

/** The replay must come back through the reader unchanged, and give the match's outcome. */
async function verifiedReplay(server, matchId) {
  const text = await (await server.get(`/api/matches/${matchId}/replay`)).text();
  const replay = valueOf(readReplay(text));
  expect(replay).toEqual(JSON.parse(text));
  expect(valueOf(verifyReplay(replay, games))).toEqual((await server.match(matchId)).outcome);
  return replay;
}

describe('a battle', () => {
  test('is the same for both players and for spectators on either transport', async () => {
    const server = await testServer();
    const { ana, bob, matchId } = await server.pair({}, [NIKO]);
    const spectators = [
      await server.connect(),
      await server.connect(null, { transports: ['polling'] }),
    ];
    for (const client of [ana, ...spectators]) await client.must('match:watch', { matchId });
    await bob.must('match:submit', { matchId, loadout: OLDO });

    for (const client of [ana, bob, ...spectators]) {
      expect(await client.phase(matchId, 'finished')).toMatchObject({
        outcome: { winner: 0, reason: 'elimination' },
        tick: 8,
        setup: { armies: [NIKO, OLDO] },
      });
      expect(client.snapshots).toEqual(ana.snapshots);
    }
    expect(ana.snapshots.map(({ tick }) => tick)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(ana.snapshots[0].view).toEqual({
      hp: [
        [96, 87],
        [76, 81, 87, 91],
      ],
      hits: [
        [[1, 7], [15]],
        [[1], [3], [3, 0], [0]],
      ],
    });
    expect(timeless(await server.match(matchId))).toEqual(timeless(ana.matches.get(matchId)));
    expect((await verifiedReplay(server, matchId)).players).toEqual(['Ana', 'Bob']);
    expect(await (await server.get(`/api/matches/${matchId}/transcript`)).text()).toBe(
      writeTranscript([NIKO, OLDO], CLASSIC),
    );
  });

  test('can be joined by a spectator at any round, and left again', async () => {
    const server = await testServer();
    const { ana, matchId } = await server.pair({ tickMs: 50 }, [AURAS, AURAS]);
    await ana.tick(matchId, 3);
    const late = await server.connect();
    const { match } = await late.must('match:watch', { matchId });
    expect((await late.tick(matchId, 0)).tick).toBe(match.tick + 1);
    expect(match.view).toEqual((await ana.tick(matchId, match.tick)).view);

    await late.must('match:unwatch', { matchId });
    const seen = late.snapshots.length;
    await ana.tick(matchId, late.snapshots.at(-1).tick + 3);
    await late.must('server:time', {});
    expect(late.snapshots).toHaveLength(seen);
  });

  test('stops at the round in which a player resigns', async () => {
    const server = await testServer();
    const { ana, bob, matchId } = await server.pair({ tickMs: 50 }, [AURAS, AURAS]);
    await ana.tick(matchId, 2);
    await ana.must('match:leave', { matchId });
    const { outcome, tick } = await bob.phase(matchId, 'finished');
    expect(outcome).toEqual({ winner: 1, reason: 'resign' });
    expect(bob.snapshots.at(-1).tick).toBe(tick);
    expect((await verifiedReplay(server, matchId)).ticks).toBe(tick);
    expect(await (await server.get(`/api/matches/${matchId}/transcript`)).text()).toBe(
      writeTranscript([AURAS, AURAS], CLASSIC, tick),
    );
  });

  test('against the house bot starts as soon as the player is ready', async () => {
    const server = await testServer();
    const ana = await server.player('Ana');
    const { matchId } = await ana.must('match:create', {
      game: 'armies',
      opponent: 'bot',
      tickMs: 10,
    });
    const { seats, setup } = await ana.phase(matchId, 'preparing');
    expect([seats[1], setup]).toMatchObject([{ bot: true, ready: true, online: true }, null]);
    await ana.must('match:submit', { matchId, loadout: army('A dagger') });
    expect((await ana.phase(matchId, 'finished')).outcome.winner).toBe(1);
  });

  test('follows the item table that its match was created with', async () => {
    const server = await testServer();
    const items = [{ name: 'Club', att: 50, def: 0, slots: 1, range: 0, radius: 0 }];
    const { ana, bob, matchId } = await server.pair({ rules: { preset: 'classic', items } }, [
      'A club club',
    ]);
    expect(await bob.ask('match:submit', { matchId, loadout: OLDO })).toEqual(
      refused('ERR_WRONG_ITEM'),
    );
    await bob.must('match:submit', { matchId, loadout: 'B club' });
    expect(await ana.phase(matchId, 'finished')).toMatchObject({
      tick: 1,
      view: { hp: [[50], [0]] },
    });
    expect((await verifiedReplay(server, matchId)).rules).toEqual({
      name: 'custom',
      values: { items },
    });
  });
});

test.each([
  ['easy', 'Easy bot'],
  ['hard', 'Hard bot'],
])('the %s bot keeps to the budget, and to its level in a rematch', async (botLevel, name) => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', {
    game: 'armies',
    rules: 'budget',
    opponent: 'bot',
    botLevel,
    tickMs: 10,
  });
  expect(await ana.ask('match:submit', { matchId, loadout: NIKO })).toEqual(refused('ERR_BUDGET'));
  await ana.must('match:submit', { matchId, loadout: OLDO });
  await ana.phase(matchId, 'finished');
  expect((await verifiedReplay(server, matchId)).rules.values.budget).toBe(24);
  const rematch = await ana.must('match:rematch', { matchId });
  expect(await server.match(rematch.matchId)).toMatchObject({
    rules: { name: 'budget' },
    seats: [{}, { name, ready: true }],
  });
});

describe('submitting', () => {
  test('is allowed from taking a seat, and the last army counts', async () => {
    const server = await testServer();
    const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
    const { matchId } = await ana.must('match:create', { game: 'armies', tickMs: 10 });
    await Promise.all(
      [AURAS, NIKO].map((loadout) => ana.must('match:submit', { matchId, loadout })),
    );
    expect(await ana.ask('match:submit', { matchId, loadout: 'A axe axe' })).toEqual(
      refused('ERR_SLOTS'),
    );
    await bob.must('match:join', { matchId });
    await bob.must('match:submit', { matchId, loadout: OLDO });
    expect((await ana.phase(matchId, 'finished')).setup.armies).toEqual([NIKO, OLDO]);
  });

  test('the same army again is ok in any later phase, like joining again; another is not', async () => {
    const server = await testServer();
    const { ana, bob, matchId } = await server.pair({ tickMs: 5000 }, [NIKO, OLDO]);
    for (const ending of [() => bob.must('match:leave', { matchId }), () => {}]) {
      expect(await bob.ask('match:join', { matchId })).toEqual({ ok: true, seat: 1 });
      expect(
        await ana.ask('match:submit', { matchId, loadout: 'Niko Gloves wand\nOdin fireball' }),
      ).toEqual({ ok: true });
      expect(await ana.ask('match:submit', { matchId, loadout: AURAS })).toEqual(
        refused('ERR_WRONG_PHASE'),
      );
      await ending();
    }
  });

  test('is acknowledged before it is announced', async () => {
    const server = await testServer();
    const { ana, matchId } = await server.pair();
    await ana.phase(matchId, 'preparing');
    const readyAtReply = await new Promise((resolve) => {
      ana.socket.emit('match:submit', { matchId, loadout: NIKO }, () =>
        resolve(ana.matches.get(matchId).seats[0].ready),
      );
    });
    expect(readyAtReply).toBe(false);
    await ana.until(() => ana.matches.get(matchId).seats[0].ready);
  });
});

describe('a missed deadline', () => {
  test('forfeits, and the army that never fought stays secret', async () => {
    const server = await testServer();
    const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
    const { matchId } = await ana.must('match:create', { game: 'armies', prepareSeconds: 1 });
    await ana.must('match:submit', { matchId, loadout: NIKO });
    expect((await server.match(matchId)).deadline).toBeNull();
    await bob.must('match:join', { matchId });
    expect(await bob.phase(matchId, 'finished')).toMatchObject({
      outcome: { winner: 0, reason: 'forfeit' },
      setup: null,
      deadline: null,
    });
    expect(JSON.stringify([bob.events, await verifiedReplay(server, matchId)])).not.toContain(
      'Niko',
    );
    expect((await server.get(`/api/matches/${matchId}/transcript`)).status).toBe(404);
  });

  test('by both players calls the match off', async () => {
    const server = await testServer();
    const { ana, matchId } = await server.pair({ prepareSeconds: 1 });
    expect(await ana.phase(matchId, 'aborted')).toMatchObject({
      outcome: null,
      abortReason: 'no-show',
    });
  });
});
