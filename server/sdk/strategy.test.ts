import { expect, test } from 'vitest';
import { testServer } from '../testing/server.ts';
import { bot } from './testing/bot.ts';

const [STRONG, WEAK] = ['A sword\nB spear', 'C dagger'];

/** Ana will play through the SDK. Bob has submitted an army that always loses, and is in seat 1. */
async function campaign(rules) {
  const server = await testServer();
  const [ana, bob] = [await bot(server, { name: 'Ana' }), await server.player('Bob')];
  const { matchId } = await ana.request('match:create', { game: 'campaign', rules, tickMs: 10 });
  await bob.must('match:join', { matchId });
  await bob.must('match:submit', { matchId, loadout: WEAK });
  const turnWhere = (check) =>
    bob.until(() => {
      const { turn } = bob.matches.get(matchId);
      return turn && check(turn) && turn;
    });
  const bobDecides = async (turn) => {
    await turnWhere(({ number }) => number === turn);
    await bob.must('match:decide', { matchId, turn, decision: WEAK });
  };
  return { server, ana, bob, matchId, turnWhere, bobDecides };
}

/** Names its first unit after the turn, so that a replay shows which answer counted. */
const armyFor = ({ turn }) => `T${turn?.number ?? 1} sword\nB spear`;

const recording = (asked, answer = armyFor) => {
  return ({ match }) => {
    asked.push(match.turn?.number ?? 'opening');
    return answer(match);
  };
};

async function leadersIn(server, matchId) {
  const { inputs } = await server.read(`matches/${matchId}/replay`);
  return inputs.filter(([, seat]) => seat === 0).map(([, , army]) => army.units[0].name);
}

test('a strategy is asked for the opening and once for each turn, in each game of a series', async () => {
  const server = await testServer();
  const [ana, bob] = [await bot(server, { name: 'Ana' }), await bot(server, { name: 'Bob' })];
  const settings = { game: 'campaign', rules: { wins: 3 }, bestOf: 3, tickMs: 10 };
  const { matchId } = await ana.request('match:create', settings);
  await bob.request('match:join', { matchId });
  const asked = [];
  const [last] = await Promise.all([
    ana.play(matchId, recording(asked)),
    bob.play(matchId, () => WEAK),
  ]);
  expect(asked).toEqual(['opening', 2, 3, 'opening', 2, 3]);
  expect(last.series).toMatchObject({ wins: [2, 0], over: true });
  expect(await leadersIn(server, last.id)).toEqual(['T2', 'T3']);
});

test('playTournament plays the turns of every match', async () => {
  const server = await testServer();
  const [ana, bob] = [await bot(server, { name: 'Ana' }), await bot(server, { name: 'Bob' })];
  const { tournamentId } = await ana.request('tournament:create', {
    name: 'Cup',
    game: 'campaign',
    rules: { wins: 2 },
    format: 'double',
    breakSeconds: 0,
    tickMs: 10,
  });
  for (const each of [ana, bob]) await each.request('tournament:join', { tournamentId });
  const asked = [];
  const [{ standings }] = await Promise.all([
    ana.playTournament(tournamentId, recording(asked)),
    bob.playTournament(tournamentId, () => WEAK),
    ana.request('tournament:start', { tournamentId }),
  ]);
  expect(asked).toEqual(['opening', 2, 'opening', 2]);
  expect(standings[0].name).toBe('Ana');
});

test('playTournament comes back from the break that a missed match brings', async () => {
  const server = await testServer();
  const ana = await bot(server, { name: 'Ana' });
  const terms = { name: 'Cup', game: 'armies', format: 'continuous', breakSeconds: 0, tickMs: 10 };
  const { tournamentId } = await ana.request('tournament:create', terms);
  await ana.request('tournament:join', { tournamentId });
  await ana.request('tournament:addBots', { tournamentId, count: 1, botLevel: 'easy' });
  let asked = 0;
  const strategy = async ({ match: { id: matchId } }) => {
    if (++asked === 1) await ana.request('match:leave', { matchId });
    else await ana.request('tournament:end', { tournamentId });
    return WEAK;
  };
  const [{ pairings }] = await Promise.all([
    ana.playTournament(tournamentId, strategy),
    ana.request('tournament:start', { tournamentId }),
  ]);
  expect([asked, pairings[0].cause]).toEqual([2, 'no-show']);
});

test('a restart of the server while the strategy thinks neither asks it again nor loses its answer', async () => {
  const { server, ana, bob, matchId, bobDecides } = await campaign({ wins: 2 });
  const asked = [];
  let second;
  const strategy = recording(asked, async (match) => {
    if (match.turn) {
      await bobDecides(2);
      await server.stop();
      const port = Number(new URL(server.url).port);
      second = await testServer({ dataFolder: server.dataFolder, port });
      await ana.until((resolve) => ({ match: resolve }));
    }
    return armyFor(match);
  });
  const { seats } = await ana.play(matchId, strategy);
  expect(seats[1].playerId).toBe(bob.player.id);
  expect(asked).toEqual(['opening', 2]);
  expect(await leadersIn(second, matchId)).toEqual(['T2']);
});

test.each([
  ['is lost on its way', false],
  ['ends the turn, and its reply is lost', true],
])('a decision that %s is sent again', async (_, isDelivered) => {
  const { server, ana, matchId, bobDecides } = await campaign({ wins: 3 });
  const socket = server.io.sockets.sockets.get(ana.socket.id);
  socket.use(([name], next) => {
    if (name !== 'match:decide' || isDelivered) next();
    if (name === 'match:decide') socket.conn.close(true);
  });
  const sent = [];
  ana.socket.onAnyOutgoing((name, { turn }) => name === 'match:decide' && sent.push(turn));
  const asked = [];
  const playing = ana.play(
    matchId,
    recording(asked, async (match) => {
      if (match.turn?.number === 2) await bobDecides(2);
      return armyFor(match);
    }),
  );
  await expect.poll(() => sent.toSorted()).toEqual([2, 2, 3]);
  await bobDecides(3);
  await playing;
  expect(asked).toEqual(['opening', 2, 3]);
  expect(await leadersIn(server, matchId)).toEqual(['T2', 'T3']);
});

test('a bot that is started again is not asked for a turn in which it has decided', async () => {
  const { server, ana, matchId, turnWhere, bobDecides } = await campaign({ wins: 3 });
  const interrupted = ana.play(matchId, () => STRONG).catch(({ code }) => code);
  await turnWhere(({ waitingFor }) => !waitingFor.includes(0));
  ana.close();
  expect(await interrupted).toBe('ERR_UNAVAILABLE');

  const again = await bot(server, { token: ana.player.token });
  const [asked, seen] = [[], []];
  const playing = again.play(matchId, recording(asked), ({ turn }) => seen.push(turn?.number));
  await expect.poll(() => seen).toContain(2);
  await bobDecides(2);
  await bobDecides(3);
  await playing;
  expect(asked).toEqual([3]);
  expect(await leadersIn(server, matchId)).toEqual(['A', 'T3']);
});

test('a late answer or error is ignored, and a bot that is away asks to be waited for', async () => {
  const { server, ana, bob, matchId, turnWhere, bobDecides } = await campaign({
    wins: 4,
    turnSeconds: 2,
  });
  const playing = ana.play(matchId, async ({ match }) => {
    const number = match.turn?.number;
    if (number === 2 || number === 3) await turnWhere((turn) => turn.number > number);
    if (number === 3) throw new Error('too slow');
    if (number === 4) await bobDecides(4);
    return armyFor(match);
  });
  await bobDecides(2);
  await bobDecides(3);
  expect((await playing).outcome.scores).toEqual([4, 0]);
  expect(bob.events.some(([name, match]) => name === 'match' && match.seats[0].away)).toBe(true);
  expect(await leadersIn(server, matchId)).toEqual(['T1', 'T1', 'T4']);
});

test('a refused decision is thrown, the failed strategy is asked no more, and play can be called again', async () => {
  const { server, ana, matchId, bobDecides } = await campaign({ wins: 3 });
  const [failed, asked] = [[], []];
  const greedy = recording(failed, ({ turn }) => (turn ? 'A wand wand' : STRONG));
  await expect(ana.play(matchId, greedy)).rejects.toMatchObject({ code: 'ERR_NOT_FOR_SALE' });
  await Promise.all([ana.play(matchId, recording(asked)), bobDecides(2).then(() => bobDecides(3))]);
  expect(failed).toEqual(['opening', 2]);
  expect(asked).toEqual([2, 3]);
  expect(await leadersIn(server, matchId)).toEqual(['T2', 'T3']);
});

test('follow drops a turn at the next snapshot, even if it missed the event that ended it', async () => {
  const { server, ana, matchId, bobDecides } = await campaign({ wins: 2 });
  const spectator = await bot(server);
  const updates = [];
  const following = spectator.follow(matchId, (match) => updates.push(match));
  await ana.request('match:submit', { matchId, loadout: STRONG });
  await expect.poll(() => updates.at(-1)?.turn).toBeTruthy();
  const { tick } = updates.at(-1);
  const listeners = [...spectator.socket.listeners('match')];
  spectator.socket.off('match').once('snapshot', () => {
    for (const listener of listeners) spectator.socket.on('match', listener);
  });
  await ana.request('match:decide', { matchId, turn: 2, decision: STRONG });
  await bobDecides(2);
  await following;
  const later = updates.filter((match) => match.tick > tick);
  expect(later[0]).toMatchObject({ tick: tick + 1, view: { battle: 2 } });
  expect(later.filter(({ turn, deadline }) => turn ?? deadline)).toEqual([]);
});
