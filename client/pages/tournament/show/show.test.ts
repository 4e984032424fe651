import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SimulatedTournament } from '../../../../server/features/tournaments/testing/simulated-tournament.ts';
import { allReadySentence } from '../organiser/status-text.ts';
import { crowdShares } from './crowd.ts';
import { describeHighlight } from './highlight-text.ts';
import { byImportance } from './importance.ts';
import { predictionsIn, scoreOf, takesPicks } from './picks.ts';
import { countdownOf } from './start-text.ts';
import { nextList, onlyAdds } from './steady-list.ts';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const withLive = (pairing, live) => ({
  ...pairing,
  live: { matchId: pairing.matchIds.at(-1), deadline: null, waitingFor: [], ...live },
});

test('a pairing takes picks from when both sides are known until its first battle', async () => {
  const simulated = await SimulatedTournament.start('single', 4, { bestOf: 3, breakSeconds: 9 });
  const semi = simulated.pairing('main-1-1');
  expect(takesPicks(simulated.pairing('main-2-1'))).toBe(false);
  expect(takesPicks(withLive(semi, { waitingFor: ['p1'] }))).toBe(true);
  expect(takesPicks(withLive(semi, { start: 'countdown' }))).toBe(true);
  expect(takesPicks(withLive(semi, {}))).toBe(false);
  expect(takesPicks(withLive(semi, { waitingFor: ['p1'], turn: 2 }))).toBe(false);

  await simulated.playBatch();
  expect(takesPicks(simulated.pairing('main-1-1'))).toBe(false);
  await simulated.endBreak();
  expect(takesPicks(withLive(simulated.pairing('main-1-1'), { waitingFor: ['p1'] }))).toBe(false);
  await simulated.playBatch();
  expect(takesPicks(simulated.pairing('main-2-1'))).toBe(true);
});

test('a right pick scores, and a forfeit or a pick of someone else does not count', async () => {
  const simulated = await SimulatedTournament.start('swiss', 12);
  const picks = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [simulated.matchOf(n).id, `p${n}`]));
  picks[simulated.matchOf(6).id] = 'p1';
  for (const [index, how] of ['win', 'loss', 'draw', 'no-show'].entries())
    await simulated.play(index + 1, how);

  const predictions = predictionsIn(simulated.view, picks);
  expect(Object.fromEntries(predictions.map((each) => [each.winnerId, each.result]))).toEqual({
    p1: 'right',
    p2: 'wrong',
    p3: 'drawn',
    p4: 'void',
    p5: 'waiting',
  });
  expect(scoreOf(predictions)).toEqual({ correct: 1, decided: 3 });
});

test('the featured pairing comes first, and a round robin offers its rounds in order', async () => {
  const { view } = await SimulatedTournament.start('round-robin', 4);
  const featured = view.pairings.find(({ round, slot }) => round === 1 && slot === 2);
  const ordered = byImportance(
    { ...view, featuredMatchId: featured.matchIds[0] },
    view.pairings.toReversed(),
  );
  expect(ordered[0]).toBe(featured);
  expect(ordered.map(({ round }) => round)).toEqual([1, 1, 2, 2, 3, 3]);
});

test('a card that is still open keeps its place, and the list settles in one step', () => {
  const ids = fc.shuffledSubarray([...'abcdefgh']);
  fc.assert(
    fc.property(ids, ids, fc.integer({ min: 1, max: 6 }), (before, wanted, size) => {
      const shown = before.slice(0, size);
      const next = nextList(shown, wanted, size);
      for (const id of shown.filter((each) => wanted.includes(each)))
        expect(next.indexOf(id)).toBe(shown.indexOf(id));
      expect(new Set(next.filter((id) => wanted.includes(id))).size).toBe(
        Math.min(size, wanted.length),
      );
      expect(nextList(next, wanted, size)).toEqual(next);
    }),
    { seed: 1 },
  );
  expect([onlyAdds(['a'], ['a', 'b']), onlyAdds(['a'], ['b'])]).toEqual([true, false]);
  expect(nextList(['a', 'b', 'c'], ['d'], 3)).toEqual(['d']);
  expect(nextList(['a', 'b', 'c'], ['d', 'a', 'b', 'c'], 3, 'd')).toEqual(['d', 'a', 'b']);
});

test("the crowd's shares add up, and a side that was picked never shows 0%", () => {
  const shares = [undefined, [0, 2], [1, 7], [1, 999]].map((picks) => crowdShares({ picks }));
  expect(shares).toEqual([null, [0, 100], [13, 87], [1, 99]]);
});

test('a highlight names the winner first', async () => {
  const { view } = await (await SimulatedTournament.start('single', 2)).play(2);
  const sentence = (kind, figure) =>
    plain(describeHighlight(view, { kind, figure, pairingId: 'main-1-1' }).sentence);
  expect([sentence('upset', 1), sentence('closest', 0), sentence('longest', 65)]).toEqual([
    'P2 beat P1, who was seeded one place higher.',
    'P2 and P1 finished level, and a tie-break decided.',
    'P2 and P1 fought for 1:05.',
  ]);
});

test('battles that wait for their start are never said to be on', async () => {
  const { view } = await SimulatedTournament.start('single', 2);
  const waiting = (start, held = false) => ({
    ...view,
    held,
    pairings: [withLive(view.pairings[0], { start, deadline: 9 })],
  });
  expect(allReadySentence(waiting(undefined))).toContain('the battles are on');
  expect(allReadySentence(waiting('waiting', true))).toContain('on hold');
  expect(countdownOf(waiting('waiting'))).toBeNull();
  expect(plain(countdownOf(waiting('countdown')).sentence)).toBe('P1 and P2 are about to start.');
});
