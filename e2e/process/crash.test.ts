import { expect, test } from 'vitest';
import { scratchFolder, timeless } from '../../server/testing/server.ts';
import { simulate } from '../../shared/engine/simulation.ts';
import { CLASSIC } from '../../shared/games/armies/rules.ts';
import { AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { writeTranscript } from '../../shared/games/armies/transcript.ts';
import { towers } from '../../shared/games/towers/game.ts';
import { start } from '../support/killable-server.ts';

test('a server killed with a match in every phase comes back after the deadline with all of them', async () => {
  const data = scratchFolder();
  const first = await start(data);

  const finished = await first.pair({}, [NIKO, OLDO]);
  const result = await finished.ana.phase(finished.matchId, 'finished');
  const host = await first.player('Host');
  const waiting = await host.must('match:create', { game: 'armies', private: true, tickMs: 10 });
  await host.must('match:submit', { matchId: waiting.matchId, loadout: NIKO });
  const preparing = { ana: await first.player('Ana'), bob: await first.player('Bob') };
  preparing.matchId = (
    await preparing.ana.must('match:create', { game: 'armies', tickMs: 10, prepareSeconds: 5 })
  ).matchId;
  await preparing.ana.must('match:submit', { matchId: preparing.matchId, loadout: NIKO });

  // Timers run from here on, so the kill follows after only one more request.
  const running = await first.pair({ tickMs: 30 }, [AURAS, AURAS]);
  await running.ana.tick(running.matchId, 100);
  await preparing.bob.must('match:join', { matchId: preparing.matchId });
  const { deadline } = await preparing.bob.phase(preparing.matchId, 'preparing');
  const killedAt = Date.now();
  await first.kill();

  await expect.poll(() => Date.now() > deadline).toBe(true);
  const restartedAt = Date.now();
  const second = await start(data);
  const watcher = await second.connect(running.ana.player);

  const bob = await second.connect(preparing.bob.player);
  const extended = await bob.phase(preparing.matchId, 'preparing');
  expect(extended.deadline - restartedAt).toBeGreaterThan(deadline - killedAt);
  await bob.must('match:submit', { matchId: preparing.matchId, loadout: OLDO });
  await bob.must('match:join', { matchId: waiting.matchId, invite: waiting.invite });
  await bob.must('match:submit', { matchId: waiting.matchId, loadout: OLDO });
  for (const { matchId } of [preparing, waiting]) {
    expect(await bob.phase(matchId, 'finished')).toMatchObject({
      setup: { armies: [NIKO, OLDO] },
      outcome: { winner: 0, reason: 'elimination' },
    });
  }

  expect(await watcher.phase(running.matchId, 'finished')).toMatchObject({
    tick: 500,
    outcome: { winner: null },
  });
  expect(watcher.snapshots[0].tick).toBeGreaterThan(1);
  for (const { tick, view } of watcher.snapshots) {
    expect(view.hp[0].reduce((sum, hp) => sum + hp)).toBe(500 - tick);
  }
  expect(watcher.events.filter(([name, match]) => name === 'match' && match.outcome)).toHaveLength(
    1,
  );

  const offline = result.seats.map((seat) => ({ ...seat, online: false }));
  expect(timeless(await second.match(finished.matchId))).toEqual(
    timeless({ ...result, seats: offline }),
  );
});

test('every army that was acknowledged before a kill in mid-stream is there afterwards', async () => {
  const data = scratchFolder();
  let server = await start(data);
  const player = await server.register('Ana');
  let client = await server.connect(player);
  const matchIds = [];
  for (let count = 0; count < 8; count++)
    matchIds.push((await client.must('match:create', { game: 'armies' })).matchId);

  let serial = 0;
  for (const killAfter of [9, 40, 77]) {
    const acknowledged = new Map();
    let replies = 0;
    const submitRepeatedly = async (matchId) => {
      while (replies < killAfter + 100) {
        const number = ++serial;
        await client.must('match:submit', { matchId, loadout: `${number} axe` });
        acknowledged.set(matchId, number);
        if (++replies === killAfter) await server.kill();
      }
    };
    await Promise.race(matchIds.map((matchId) => submitRepeatedly(matchId).catch(() => {})));
    await server.kill();

    server = await start(data);
    client = await server.connect(player);
    expect(acknowledged.size).toBeGreaterThan(0);
    for (const [matchId, number] of acknowledged) {
      const { own } = await client.must('match:watch', { matchId });
      expect(Number(own.loadout.units[0].name)).toBeGreaterThanOrEqual(number);
    }
  }
});

test('SIGTERM stops cleanly, and the battle goes on at the next start', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const { ana, matchId } = await first.pair({ tickMs: 200 }, [NIKO, OLDO]);
  await ana.tick(matchId, 2);
  expect(await first.kill('SIGTERM')).toBe(0);

  const second = await start(data);
  expect((await second.match(matchId)).tick).toBeGreaterThanOrEqual(2);
  await expect.poll(async () => (await second.match(matchId)).phase).toBe('finished');
  expect(await (await second.get(`/api/matches/${matchId}/transcript`)).text()).toBe(
    writeTranscript([NIKO, OLDO], CLASSIC),
  );
});

test('a live battle killed in mid-play keeps every unit that was seen, and resumes after a countdown', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const deck = '3 5 9 2 1 4 6 7';
  // At a faster pace the countdown shrinks, and can be over before the player is back.
  const settings = { game: 'towers', tickMs: 100, rules: { preset: 'standard', startMana: 10 } };
  const { ana, matchId } = await first.pair(settings, [deck, deck]);
  ana.socket.on('snapshot', (_, tick, { sides }) => {
    const input = { card: sides[0].hand[tick % 4], row: 1 + (tick % 20), column: 12 };
    ana.socket.emit('match:input', { matchId, seq: tick, input });
  });
  await ana.until(() => ana.snapshots.at(-1)?.view.units.length >= 3);
  await first.kill();
  const seen = ana.snapshots.findLast(
    ({ view }, index) => view.seq !== ana.snapshots[index - 1]?.view.seq,
  );

  const second = await start(data);
  const back = await second.connect(ana.player);
  const resumed = await back.phase(matchId, 'running');
  expect(resumed.resumeAt).toBeGreaterThan(resumed.now);
  expect(resumed.tick).toBeGreaterThanOrEqual(seen.tick);
  expect(resumed.view.seq).toBeGreaterThanOrEqual(seen.view.seq);
  const repeat = { matchId, seq: seen.view.seq, input: { card: '5', row: 1, column: 1 } };
  expect(await back.ask('match:input', repeat)).toEqual({ ok: true, queued: false });

  await back.tick(matchId, resumed.tick + 1);
  await back.must('match:leave', { matchId });
  const replay = await second.read(`matches/${matchId}/replay`);
  const again = simulate(towers, { ...replay, rules: replay.rules.values }, seen.tick);
  expect(seen.view).toMatchObject(again.view(0));
});
