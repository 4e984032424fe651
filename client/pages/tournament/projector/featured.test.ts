import { expect, test } from 'vitest';
import { excerptStart } from './excerpt.ts';
import { chooseFeatured } from './featured.ts';
import { lastGameOf, resultsOf } from './tonight.ts';

const STATES = {
  building: { waitingFor: ['someone'] },
  waiting: { waitingFor: [], start: 'waiting' },
  countdown: { waitingFor: [], start: 'countdown' },
  battle: { waitingFor: [] },
  turn: { waitingFor: ['someone'], turn: 2 },
};

/** A pairing such as `a-b`, whose game has that id too. Letters rank in order, and x, y and z are bots. */
const pairing = (id, state, more = {}) => ({
  id,
  bracket: 'main',
  round: 1,
  playerIds: id.split('-'),
  matchIds: [id],
  live: state === 'over' ? null : { matchId: id, isSwapped: false, ...STATES[state] },
  ...more,
});

const night = (pairings, { streaks = {}, ranking = 'abcdefghxyz', ...more } = {}) => ({
  format: 'swiss',
  lastRounds: { main: 3 },
  featuredMatchId: null,
  held: false,
  standings: [...ranking].map((playerId, index) => ({
    playerId,
    rank: index + 1,
    bot: 'xyz'.includes(playerId),
    streak: streaks[playerId],
  })),
  pairings: Array.isArray(pairings)
    ? pairings
    : Object.entries(pairings).map(([id, state]) => pairing(id, state)),
  ...more,
});

const next = (tournament, matchId, flags) =>
  chooseFeatured(tournament, matchId && { matchId, isSwapped: false, ...flags })?.matchId;

const CONTINUOUS = { format: 'continuous' };

test.each([
  ['two people before a bot that leads', ['x-a', 'g-h'], { ranking: 'xabcdefgh' }],
  ['the leader before a closer match', ['b-c', 'a-h'], {}],
  ['neighbours before a mismatch', ['b-h', 'd-e'], {}],
  ['a streak before a slightly higher match', ['b-c', 'd-e'], { streaks: { e: 3 } }],
])('left alone it picks %s', (_, ids, more) => {
  for (const order of [ids, ids.toReversed()]) {
    const pairings = order.map((id) => pairing(id, 'building'));
    expect(next(night(pairings, more))).toBe(ids[1]);
  }
});

test('an elimination comes before the leader', () => {
  const pairings = [pairing('a-b', 'building'), pairing('g-h', 'building', { bracket: 'losers' })];
  expect(next(night(pairings, { format: 'double' }))).toBe('g-h');
});

test('it stays with a match from its loadouts until its result has been seen', () => {
  for (const [mine, other] of [
    ['building', 'building'],
    ['waiting', 'building'],
    ['countdown', 'countdown'],
    ['turn', 'battle'],
    ['over', 'battle'],
  ])
    expect(next(night({ 'a-b': other, 'c-d': mine }), 'c-d')).toBe('c-d');
  // The tournament may still list a game whose result has been seen.
  for (const mine of ['over', 'battle'])
    expect(next(night({ 'a-b': mine, 'c-d': 'battle' }), 'a-b', { isSeen: true })).toBe('c-d');
});

test('it follows the battle that is on, and never leaves people who build for two bots', () => {
  expect(next(night({ 'a-b': 'waiting', 'c-d': 'countdown' }), 'a-b')).toBe('c-d');
  expect(next(night({ 'a-b': 'waiting', 'x-y': 'battle' }), 'a-b')).toBe('x-y');
  expect(next(night({ 'a-b': 'building', 'c-d': 'battle' }), 'a-b')).toBe('c-d');
  expect(next(night({ 'a-b': 'building', 'x-y': 'battle' }))).toBe('a-b');
  expect(next(night({ 'a-b': 'battle', 'x-y': 'battle' }), 'x-y')).toBe('a-b');
});

test('a continuous event introduces a match, then goes to a battle, and stays with it', () => {
  const tournament = night({ 'a-b': 'building', 'c-d': 'battle' }, CONTINUOUS);
  expect(next(tournament)).toBe('a-b');
  expect(next(tournament, 'a-b', { isIntroduced: true })).toBe('c-d');
  const later = night({ 'a-b': 'battle', 'x-y': 'battle' }, CONTINUOUS);
  expect(next(later, 'x-y', { isIntroduced: true })).toBe('x-y');
});

test("the organiser's choice wins at once, unless it only waits for the battle that is on", () => {
  const chosen = { featuredMatchId: 'g-h' };
  for (const state of ['battle', 'over'])
    expect(next(night({ 'a-b': state, 'g-h': 'building' }, chosen), 'a-b')).toBe('g-h');
  const inTurn = { 'a-b': 'battle', 'g-h': 'waiting' };
  expect(next(night(inTurn, chosen), 'a-b')).toBe('a-b');
  expect(next(night(inTurn, { ...chosen, held: true }), 'a-b')).toBe('g-h');
  expect(next(night({ 'a-b': 'over', 'g-h': 'countdown' }, chosen), 'a-b')).toBe('a-b');
});

test('the choice settles in any state, since the page chooses again until it does', () => {
  const states = [...Object.keys(STATES), 'over'];
  const triples = states.flatMap((a) => states.flatMap((b) => states.map((c) => [a, b, c])));
  for (const [a, b, c] of triples)
    for (const more of [{}, CONTINUOUS, { featuredMatchId: 'c-d' }])
      for (const matchId of ['a-b', 'x-y'])
        for (const flags of [{}, { isIntroduced: true }, { isSeen: true }]) {
          const tournament = night({ 'a-b': a, 'c-d': b, 'x-y': c }, more);
          let featured = { matchId, ...flags };
          for (let step = 0; step < 3; step++) featured = chooseFeatured(tournament, featured);
          expect(chooseFeatured(tournament, featured)).toBe(featured);
        }
});

test("an entrant's night leaves out byes, and their last game is one that was played", () => {
  const past = (id, session, more) =>
    pairing(id, 'over', { session, status: 'won', cause: 'play', forfeitedBy: [], ...more });
  const tournament = night([
    past('a-c', 3, { status: 'forfeit', cause: 'no-show', winnerId: 'a', forfeitedBy: ['c'] }),
    past('a-b', 1, { winnerId: 'b' }),
    past('a', 2, { status: 'bye', cause: 'bye', winnerId: 'a', matchIds: [] }),
    past('a-d', 4, { status: 'playing', cause: null }),
  ]);
  expect(resultsOf(tournament, 'a')).toEqual(['lost', 'won']);
  expect(lastGameOf(tournament, 'a', 'a-d')).toBe('a-b');
  expect(lastGameOf(tournament, 'd', 'a-d')).toBeUndefined();
});

test('a highlight plays the last chapter, and at most its last 20 seconds', () => {
  const frames = Array.from({ length: 101 }, (_, tick) => ({ view: tick, durationMs: 1000 }));
  expect(excerptStart(frames, {})).toBe(80);
  expect(excerptStart(frames.slice(0, 5), {})).toBe(0);
  expect(excerptStart(frames, { chapterOf: (tick) => ({ number: tick < 92 ? 1 : 2 }) })).toBe(92);
});
