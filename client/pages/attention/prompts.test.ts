import { expect, test } from 'vitest';
import { attentionFor, expiredKeys, keyOf } from './prompts.ts';
import { resultText } from './result-text.ts';

const me = { playerId: 'me', name: 'Me', ready: false, bot: false };
const rival = { playerId: 'rival', name: 'Rudi', ready: false, bot: false };
const match = (id, more) => ({
  ...{ id, phase: 'preparing', seats: [me, rival], view: null, deadline: 9 },
  ...{ tournamentId: null, solo: false, binding: false, series: null, ...more },
});
const LIVE = { phase: 'running', view: { seq: null } };
const BOT = { seats: [me, { ...rival, bot: true }] };
const TOURNAMENT = { tournamentId: 'cup', binding: true };
const ELSEWHERE = { playerId: 'me', here: null, atPuzzlesSince: null };
const AT_PUZZLE = { atPuzzlesSince: 100 };
const result = (matchId, endedAt, tournamentId = 'cup') => ({ matchId, endedAt, tournamentId });

function attention(situation) {
  const nothing = { matches: [], offers: [], results: [], seenResultIds: [], shownKeys: [] };
  const { banner, opens, breakFrom } = attentionFor({
    ...ELSEWHERE,
    ...nothing,
    tournaments: [],
    ...situation,
  });
  return {
    banner: banner && keyOf(banner),
    opens: opens && keyOf(opens),
    breakFrom: breakFrom?.id,
  };
}

test.each([
  ['a live battle against the house bot', match('practice', { ...LIVE, ...BOT })],
  ['a solo game', match('practice', { ...LIVE, solo: true, seats: [me] })],
  ['building for game 2 against the house bot', match('practice', { ...BOT, binding: true })],
])("%s gives way to a tournament's match, even one against a bot", (_, practice) => {
  const matches = [practice, match('real', { ...TOURNAMENT, ...BOT })];
  expect(attention({ matches, here: { matchId: 'practice' } })).toEqual({
    banner: 'prepare real',
    opens: 'prepare real',
  });
});

test('a friend who joins redirects the host from any page, once, and the banner stays', () => {
  const matches = [match('invite')];
  expect(attention({ matches }).opens).toBe('prepare invite');
  expect(attention({ matches, shownKeys: ['prepare invite'] })).toEqual({
    banner: 'prepare invite',
    opens: undefined,
  });
});

test('each turn that waits for the player redirects once, and one that does not never does', () => {
  const inTurn = (number, waitingFor) => [
    match('campaign', { phase: 'running', turn: { number, waitingFor } }),
  ];
  const shownKeys = ['prepare campaign', 'prepare campaign 2'];
  expect(attention({ matches: inTurn(2, [0, 1]), shownKeys })).toEqual({
    banner: 'prepare campaign 2',
  });
  expect(attention({ matches: inTurn(3, [0]), shownKeys }).opens).toBe('prepare campaign 3');
  expect(attention({ matches: inTurn(3, [1]), shownKeys })).toEqual({ banner: 'watch campaign' });
});

test.each([
  ['a turn', { number: 4, waitingFor: [1] }],
  ['a battle', undefined],
])('a player who is away during %s is redirected once, and then warned', (_, turn) => {
  const away = { phase: 'running', seats: [{ ...me, away: true }, rival], turn };
  const matches = [match('other', { phase: 'running' }), match('campaign', away)];
  expect(attention({ matches })).toEqual({ banner: 'away campaign', opens: 'away campaign' });
  expect(attention({ matches, shownKeys: ['away campaign'] })).toEqual({ banner: 'away campaign' });
  expect(attention({ matches: [matches[1]], playerId: 'rival' }).banner).not.toContain('away');
});

test('a turn against the house bot is unfinished practice, except in a tournament', () => {
  const turn = { ...BOT, phase: 'running', turn: { number: 2, waitingFor: [0] } };
  expect(attention({ matches: [match('bot', turn)] })).toEqual({ banner: 'practice bot' });
  const inTournament = match('bot', { ...turn, ...TOURNAMENT });
  expect(attention({ matches: [inTournament] }).opens).toBe('prepare bot 2');
});

test('a battle without input opens by itself in a series, from its first game', () => {
  const opensWith = (more) => attention({ matches: [match('one', { phase: 'running', ...more })] });
  expect(opensWith({ series: { number: 1 } }).opens).toBe('watch one');
  expect(opensWith({})).toEqual({ banner: 'watch one', opens: undefined });
});

test('a real match is left only for a more urgent one, and the other shows as a banner', () => {
  const matches = [match('building', TOURNAMENT), match('other'), match('battle', LIVE)];
  expect(attention({ matches, here: { matchId: 'building' } }).opens).toBe('play battle');
  expect(attention({ matches, here: { matchId: 'battle' } })).toEqual({
    banner: 'prepare building',
    opens: undefined,
  });
});

test('practice never opens by itself, and is not mentioned in another match', () => {
  const matches = [match('practice', { ...LIVE, ...BOT })];
  expect(attention({ matches })).toEqual({ banner: 'practice practice', opens: undefined });
  expect(attention({ matches, here: { matchId: 'other' } }).banner).toBeUndefined();
});

test('the next game and a rematch are buttons on a result, and banners elsewhere', () => {
  const [matches, offers] = [[match('next', { binding: true })], [{ matchId: 'again' }]];
  const here = { matchId: 'last', nextGameId: 'next', rematchId: 'again' };
  expect(attention({ matches, offers, here })).toEqual({ banner: undefined, opens: undefined });
  expect(attention({ matches, here, isReplayOpen: true })).toEqual({ banner: 'prepare next' });
  expect(attention({ offers, here, isReplayOpen: true })).toEqual({ banner: 'offer again' });
  expect(attention({ offers })).toEqual({ banner: 'offer again', opens: undefined });
});

test('a missed result is a banner, and replaces an older result of the same tournament', () => {
  const results = [result('round-3', 30), result('round-2', 20), result('casual', 10, null)];
  const seenResultIds = ['round-2'];
  const opensOn = (matchId) => attention({ results, seenResultIds, here: { matchId } }).opens;
  expect(attention({ results, seenResultIds })).toEqual({ banner: 'result round-3' });
  expect(['round-2', 'round-3', 'casual'].map(opensOn)).toEqual([
    'result round-3',
    undefined,
    undefined,
  ]);
});

test.each([
  ['a friend who joins', {}, 'prepare real'],
  ['a round of a tournament', TOURNAMENT, 'prepare real'],
  ['the next game of a series', { series: { number: 2 } }, 'prepare real'],
  ['a casual battle that starts', { phase: 'running' }, 'watch real'],
  ['a live battle', LIVE, 'play real'],
  ['a turn', { phase: 'running', turn: { number: 3, waitingFor: [0] } }, 'prepare real 3'],
])('a puzzle gives way to %s, and can be returned to', (_, more, key) => {
  const situation = { ...AT_PUZZLE, matches: [match('real', more)], shownKeys: [key] };
  expect(attention({ ...situation, shownKeys: [] }).opens).toBe(key);
  expect(attention(situation)).toEqual({ banner: key, opens: undefined });
  expect(expiredKeys(situation)).toEqual([]);
});

test('a puzzle goes on while the opponent decides, and gives way to the next battle', () => {
  const turn = { number: 3, waitingFor: [1] };
  const matches = [match('campaign', { ...TOURNAMENT, phase: 'running', turn })];
  const shownKeys = ['prepare campaign 3', 'watch campaign'];
  expect(attention({ ...AT_PUZZLE, matches })).toEqual({ banner: 'watch campaign' });
  expect(expiredKeys({ ...AT_PUZZLE, matches, shownKeys })).toEqual(['watch campaign']);
  expect(expiredKeys({ ...ELSEWHERE, matches, shownKeys })).toEqual([]);
});

test('a match whose opponent has left redirects again for the next one', () => {
  const matches = [match('open', { phase: 'waiting', seats: [me, null] }), match('full')];
  const shownKeys = ['prepare open', 'prepare full'];
  expect(expiredKeys({ ...ELSEWHERE, matches, shownKeys })).toEqual(['prepare open']);
});

test('a puzzle shows no banner for practice or an earlier result, but does for a new one', () => {
  const matches = [match('practice', { ...LIVE, ...BOT })];
  const [earlier, later] = [result('earlier', 99, null), result('later', 101, null)];
  expect(attention({ ...AT_PUZZLE, matches, results: [earlier] })).toEqual({});
  expect(attention({ ...AT_PUZZLE, results: [later, earlier] })).toEqual({
    banner: 'result later',
  });
});

test('the text for a series names its winner, who may have lost or drawn its last game', () => {
  const last = { seat: 0, outcome: { winner: null }, series: { winner: 0 }, tournamentId: null };
  expect(resultText(last, 'Bob')).toBe('You won your series against Bob.');
  expect(resultText({ ...last, tournamentId: 'cup' }, 'Bob', 'Cup')).toBe(
    'Cup: Your game against Bob was a draw.',
  );
});

test('a player who watches another battle is called back by their countdown, and again after a hold', () => {
  const seats = [me, rival].map((seat) => ({ ...seat, ready: true }));
  const at = (start) => [match('mine', { ...TOURNAMENT, seats, start, now: 0, deadline: 5000 })];
  const here = { matchId: 'other' };
  expect(attention({ matches: at('waiting') })).toEqual({});
  expect(attention({ matches: at('waiting'), here })).toEqual({ banner: 'waiting mine' });
  expect(attention({ matches: at('countdown'), here }).opens).toBe('countdown mine');
  const shownKeys = ['countdown mine'];
  expect(expiredKeys({ ...ELSEWHERE, matches: at('waiting'), shownKeys })).toEqual(shownKeys);
});

test.each([
  ['a match to build for', {}, undefined],
  ['a long countdown', { start: 'countdown', now: 0, deadline: 15_000 }, undefined],
  ['a short countdown', { start: 'countdown', now: 0, deadline: 5000 }, 'countdown next'],
  ['a battle', LIVE, 'play next'],
])('%s interrupts a fresh result only if it cannot wait', (_, state, opens) => {
  const matches = [match('next', { ...TOURNAMENT, ...state })];
  expect(attention({ matches, here: { matchId: 'last' }, isResultFresh: true }).opens).toBe(opens);
});

test("a missed tournament result gives way to a newer match and to a tournament's page", () => {
  const results = [result('missed', 10)];
  const playing = { matches: [match('next', TOURNAMENT)], here: { matchId: 'next' } };
  const newer = { results: [result('newer', 20, 'other'), ...results], seenResultIds: ['newer'] };
  expect(attention({ results })).toEqual({ banner: 'result missed' });
  for (const more of [playing, newer, { tournamentHereId: 'other' }])
    expect(attention({ results, ...more })).toEqual({});
});

test('a break for a missed match is announced wherever the page does not say so', () => {
  const cup = (onBreak) => [{ id: 'cup', standings: [{ playerId: 'me', onBreak }] }];
  const results = [{ ...result('missed', 10), outcome: { winner: 1 } }];
  const breakFrom = (more) => attention({ tournaments: cup('missed'), results, ...more }).breakFrom;
  expect([AT_PUZZLE, { here: { matchId: 'other' } }].map(breakFrom)).toEqual(['cup', 'cup']);
  for (const more of [
    { tournaments: cup('chosen') },
    { tournamentHereId: 'cup' },
    { here: { matchId: 'missed' } },
    { matches: [match('invite')] },
  ])
    expect(breakFrom(more)).toBeUndefined();
});
