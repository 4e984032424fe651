import { request } from 'node:http';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../../shared/engine/replay.ts';
import { games } from '../../../shared/games/registry.ts';
import { relayedTowers } from '../../../shared/games/towers/relay.ts';
import { valueOf } from '../../../shared/testing/results.ts';
import { validate } from '../../../shared/text/validate.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';
import { testServer } from '../../testing/server.ts';
import { frameSchema } from './bodies.ts';
import { viewOfFrame } from './reports.ts';
import { buildings, end, frame, knight } from './testing/frames.ts';

async function relayServer(options = {}) {
  const server = await testServer({ relayPort: 0, ...options });
  const send = async (route, body, headers = { 'Content-Type': 'application/json' }) => {
    const text = body instanceof URLSearchParams ? body : JSON.stringify(body);
    const reply = await fetch(`${server.relayUrl}/${route}`, {
      method: 'POST',
      headers,
      body: text,
    });
    return { status: reply.status, text: await reply.text() };
  };
  /** Posts a frame that must be accepted. Returns the match's id if the frame opened one. */
  const open = async (changes) => {
    const { status, text } = await send('game_cmd', frame(changes));
    expect(status, text).toBe(200);
    return /\/m\/(\w+)$/.exec(text)?.[1];
  };
  const running = async () => (await server.services.matchIndex.active()).length;
  return { ...server, send, open, running };
}

test('a judge’s match is shown live, and kept as a relayed, unrated recording', async () => {
  const server = await relayServer();
  const viewer = await fetch(`${server.relayUrl}/game_start?p1=left&p2=right`, {
    redirect: 'manual',
  });
  const matchId = viewer.headers.get('location').replace(`${server.url}/m/`, '');
  const watcher = await server.connect();
  await watcher.must('match:watch', { matchId });

  const frames = [
    frame({ new_minion: [knight({ status: undefined, move: '10' })] }),
    frame({ current_minion: [knight({ status: '-30' })], buildings: buildings({ p2_top: -60 }) }),
    frame({ current_minion: [knight({ status: 10, loc_x: 15 })], current_time: 178 }),
    frame({ current_time: 178, buildings: buildings({ p2_top: null, p2_main: -100 }) }),
  ];
  for (const each of frames) {
    expect(await server.send('game_cmd?p1=ignored', each)).toEqual({
      status: 200,
      text: 'OK , command send',
    });
  }
  expect((await watcher.tick(matchId, 3)).view).toEqual({
    countdown: 1789,
    towers: [100, 100, 100, 40, 100, 100],
    units: [[0, 0, '1', 13, 15, 13.52, 15, 80, 1]],
    strikes: [],
    sides: [null, null],
  });

  expect(await server.send('game_end', end())).toEqual({ status: 200, text: 'OK' });
  const outcome = { winner: 0, reason: 'relayed', scores: [2, 0] };
  expect(await watcher.phase(matchId, 'finished')).toMatchObject({
    ...{ game: 'towers', relayed: true, rated: false, outcome },
    seats: [{ name: 'left' }, { name: 'right' }],
    view: { towers: [100, 100, 100, null, null, 100], sides: [{ mana: 5 }, { mana: 7 }] },
  });
  const replay = await server.read(`matches/${matchId}/replay`);
  expect([replay.relayed, valueOf(verifyReplay(replay, games))]).toEqual([true, outcome]);
  expect(verifyReplay({ ...replay, relayed: undefined }, games).ok).toBe(false);
  expect(await (await fetch(server.relayUrl)).text()).toBe(
    `${server.url}/m/${matchId} left vs right\n`,
  );
});

test('a form whose arrays are JSON text is accepted too', async () => {
  const server = await relayServer();
  const fields = Object.entries(frame({ new_minion: [knight()] }));
  const form = new URLSearchParams(
    fields.map(([name, value]) => [name, Array.isArray(value) ? JSON.stringify(value) : value]),
  );
  const matchId = (await server.send('game_cmd', form, {})).text.split('/').at(-1);
  expect((await server.match(matchId)).view.units).toHaveLength(1);
});

test('frames that come at once, out of order or after the end make one recording', async () => {
  const server = await relayServer();
  const damaged = (time) =>
    frame({ current_time: time, current_minion: [knight({ status: -10 })] });
  const replies = await Promise.all(
    [damaged(178), frame(), damaged(177), damaged(178)].map((each) =>
      server.send('game_cmd', each),
    ),
  );
  const opened = replies.filter(({ text }) => text.includes('/m/'));
  expect(opened).toHaveLength(1);
  const matchId = opened[0].text.split('/').at(-1);
  await server.send('game_cmd', damaged(178));
  const { view } = await server.match(matchId);
  expect([Math.floor(view.countdown / 10), view.units[0][7]]).toEqual([177, 60]);

  await server.send('game_end', end());
  expect((await server.send('game_cmd', damaged(177))).status).toBe(200);
  expect((await server.send('game_end', end())).status).toBe(200);
  expect(await server.open({ current_time: 177 })).toBeUndefined();
  expect(await server.running()).toBe(0);
  await server.send('game_end', end({ winner: 'right' }));
  expect(
    (await server.services.relay.finished()).map(({ outcome }) => outcome.winner).sort(),
  ).toEqual([0, 1]);
  expect(await server.open()).not.toBe(matchId);
  expect(await server.running()).toBe(1);
});

test('matches stay separate if their names concatenate alike, or only their ids differ', async () => {
  const server = await relayServer();
  const ids = [
    await server.open({ p1: 'ab', p2: 'c' }),
    await server.open({ p1: 'a', p2: 'bc' }),
    await server.open({ match_id: 'one' }),
    await server.open({ match_id: 'two' }),
  ];
  expect(new Set(ids.filter(Boolean)).size).toBe(4);
  await server.send('game_end', end({ match_id: 'one' }));
  const phases = await Promise.all(ids.map(async (id) => (await server.match(id)).phase));
  expect(phases).toEqual(['running', 'running', 'finished', 'running']);
});

test.each([
  [{ winner: 'Tie', p1_destroy: 0 }, null],
  [{ winner: 'right' }, 1],
  [{ p2: 'left', p1_destroy: 0, p2_destroy: 2 }, 1],
  [{ p1: 'Tie', winner: 'Tie' }, 0],
  [{ p2: 'left', winner_seat: 'p2' }, 1],
])('the winner of %j is seat %s', async (changes, winner) => {
  const server = await relayServer();
  const { p1, p2 } = end(changes);
  const matchId = await server.open({ p1, p2 });
  await server.send('game_end', end(changes));
  expect((await server.match(matchId)).outcome.winner).toBe(winner);
});

test('a judge that starts again or falls silent leaves its recording unfinished', async () => {
  const server = await relayServer({ abandonMs: 2000 });
  const first = await server.open({ current_time: 90 });
  const second = await server.open();
  for (const matchId of [first, second]) {
    await expect.poll(async () => (await server.match(matchId)).outcome?.reason).toBe('unfinished');
  }
});

test('a clock that rises for overtime does not start a new match', async () => {
  const server = await relayServer();
  const matchId = await server.open({ current_time: 1 });
  for (const second of [30, 30, 29]) {
    expect(await server.open({ current_time: second, overtime: '1' })).toBeUndefined();
  }
  expect(await server.match(matchId)).toMatchObject({ tick: 4, view: { countdown: 299 } });
});

test('a recording continues after a restart, and units keep their health', async () => {
  const first = await relayServer();
  const damaged = { match_id: 'x', current_minion: [knight({ status: -10 })] };
  const matchId = await first.open(damaged);
  await first.stop();
  const second = await relayServer({ dataFolder: first.dataFolder });
  expect(await second.open(damaged)).toBeUndefined();
  expect(await second.match(matchId)).toMatchObject({
    tick: 2,
    view: { units: [expect.arrayContaining([80])] },
  });
});

test('an invalid frame is rejected with the name of the bad field, and opens no match', async () => {
  const server = await relayServer({ limits: { ...DEFAULT_LIMITS, relayedMatches: 1 } });
  const cause = async (...post) => {
    const { status, text } = await server.send(...post);
    return `${status} ${JSON.parse(text).error.message}`;
  };
  expect(await cause('game_cmd', frame({ current_time: 'soon' }))).toMatch(/^400 current_time/);
  expect(await cause('game_cmd', frame({ p1: '' }))).toMatch(/^400 p1/);
  expect(await cause('game_cmd', frame({ new_minion: [knight({ type: 'cat' })] }))).toMatch(
    /^400 new_minion, entry 1, type: is no type of card/,
  );
  expect(await cause('game_cmd', frame({ buildings: '[' }))).toMatch(/^400 buildings/);
  expect(await cause('game_cmd', frame({ junk: 'x'.repeat(300_000) }))).toMatch(/^413/);
  expect(await cause('game_end', end({ winner: 'nobody' }))).toMatch(/^400 winner/);
  expect(await cause('game_cmd', frame(), { Origin: 'http://example.test' })).toMatch(/^403/);
  expect((await fetch(`${server.relayUrl}/game_cmd`)).status).toBe(404);
  const underOtherName = await new Promise((resolve) =>
    request(server.relayUrl, { headers: { Host: 'example.test' } }, resolve).end(),
  );
  expect(underOtherName.resume().statusCode).toBe(403);
  expect(await server.running()).toBe(0);

  const matchId = await server.open({ p1: `\u001b[31m${'x'.repeat(40)}` });
  expect((await server.match(matchId)).seats[0].name).toBe(`\\u001b[31m${'x'.repeat(21)}`);
  expect(await cause('game_cmd', frame())).toMatch(/^429/);
});

test('any frame that is accepted gives a view that a replay file can hold', () => {
  const value = fc.oneof(fc.jsonValue(), fc.integer({ min: -5, max: 60 }), fc.double().map(String));
  const changeOf = (sample) => fc.tuple(fc.constantFrom('hp', ...Object.keys(sample)), value);
  let [accepted, rejected] = [0, 0];
  fc.assert(
    fc.property(fc.option(changeOf(frame())), changeOf(knight()), (outer, [field, inner]) => {
      const changes = Object.fromEntries(outer ? [outer] : []);
      const body = frame({ current_minion: [knight({ [field]: inner })], ...changes });
      const read = validate(frameSchema, body);
      if (!read.ok) {
        rejected += 1;
        // Only a field that was changed may be the reason.
        expect(['current_minion', outer?.[0]]).toContain(/^\w+/.exec(read.error.message)[0]);
        return;
      }
      accepted += 1;
      const view = JSON.parse(JSON.stringify(viewOfFrame(read.value, null, new Map())));
      expect(valueOf(relayedTowers.parseInput({ view }))).toEqual({ view });
      expect(view.units).toHaveLength(read.value.current_minion.length);
    }),
    { numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(25);
  expect(rejected).toBeGreaterThan(25);
});
