import { describe, expect, test } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';

async function offerRematch(server) {
  const { ana, bob, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  return { ana, bob, ...(await ana.must('match:rematch', { matchId })) };
}

describe('a rematch offer', () => {
  test('reaches the opponent, on a new connection too, until it is taken', async () => {
    const server = await testServer();
    const { bob, matchId } = await offerRematch(server);
    const offer = { matchId, game: 'armies', from: 'Ana' };
    expect(await bob.until(() => bob.last('rematch'))).toEqual(offer);
    const phone = await server.connect(bob.player);
    expect(await phone.until(() => phone.last('rematch'))).toEqual(offer);
    await phone.must('match:join', { matchId });
    await bob.until(() => bob.last('rematch').from === null);
  });

  test('can be declined, by the one who is asked alone', async () => {
    const { ana, bob, matchId } = await offerRematch(await testServer());
    expect(await ana.ask('match:decline', { matchId })).toEqual(refused('ERR_WRONG_PHASE'));
    await bob.must('match:decline', { matchId });
    await bob.must('match:decline', { matchId });
    expect((await ana.phase(matchId, 'aborted')).abortReason).toBe('declined');
  });

  test('says that the opponent is offline, and lapses if they stay so', async () => {
    const { ana, bob, matchId } = await offerRematch(await testServer({ abandonMs: 1000 }));
    expect((await ana.phase(matchId, 'waiting')).inviteeOnline).toBe(true);
    bob.close();
    await ana.until(() => ana.matches.get(matchId).inviteeOnline === false);
    expect((await ana.phase(matchId, 'aborted')).abortReason).toBe('abandoned');
  });
});

test('recent results hold wins, losses and no-shows against people, and no practice', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  const practice = await ana.must('match:create', { game: 'armies', opponent: 'bot', tickMs: 10 });
  await ana.must('match:submit', { matchId: practice.matchId, loadout: NIKO });
  const missed = await ana.must('match:create', { game: 'armies', prepareSeconds: 1 });
  await bob.must('match:join', { matchId: missed.matchId });
  await Promise.all([
    ana.phase(practice.matchId, 'finished'),
    ana.phase(missed.matchId, 'aborted'),
  ]);
  expect(await server.read('me/results', ana.player)).toMatchObject([
    { matchId: missed.matchId, outcome: null, abortReason: 'no-show' },
    { matchId, seat: 0, opponent: 'Bob', outcome: { winner: 0 }, abortReason: null },
  ]);
});

describe('a practice battle', () => {
  async function pausedSolo(server) {
    const ana = await server.player('Ana');
    const terms = { game: 'bricks', opponent: 'none', tickMs: 10 };
    const { matchId } = await ana.must('match:create', terms);
    await ana.must('match:submit', { matchId, loadout: 'reach' });
    await ana.tick(matchId, 3);
    await ana.must('match:pause', { matchId });
    await ana.until(() => ana.matches.get(matchId).paused);
    return { ana, matchId, tick: ana.matches.get(matchId).tick };
  }

  test('does not tick while paused, through a restart, and goes on after a countdown', async () => {
    const first = await testServer();
    const { ana, matchId, tick } = await pausedSolo(first);
    expect(await ana.ask('match:input', { matchId, seq: 1, input: { launch: true } })).toEqual(
      refused('ERR_WRONG_PHASE', 'paused'),
    );
    const meanwhile = await first.pair({}, [NIKO, OLDO]);
    await meanwhile.ana.phase(meanwhile.matchId, 'finished');
    await first.stop();

    const server = await testServer({ dataFolder: first.dataFolder });
    expect(await server.match(matchId)).toMatchObject({ tick, paused: true, resumeAt: null });
    const back = await server.connect(ana.player);
    await back.must('match:resume', { matchId });
    expect((await back.tick(matchId, 1)).tick).toBe(tick + 1);
    expect(back.matches.get(matchId)).toMatchObject({
      paused: false,
      resumeAt: expect.any(Number),
    });
  });

  test('ends with its score when its player stays away', async () => {
    const server = await testServer({ abandonMs: 1000 });
    const { ana, matchId, tick } = await pausedSolo(server);
    ana.close();
    await expect
      .poll(() => server.match(matchId))
      .toMatchObject({ phase: 'finished', tick, paused: false, outcome: { scores: [0] } });
  });
});
