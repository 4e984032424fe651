import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../../../../shared/games/armies/battle.ts';
import { anyArmy, army } from '../../../../shared/games/armies/testing/armies.ts';
import { historyOf } from '../scene/history.ts';
import { highlightOf } from './highlights.ts';

/** The highlight of each round, for someone who watches from the start. */
function highlightsOf(...armies) {
  const history = historyOf({ armies }, Infinity);
  const highlights = history.map((_, tick) =>
    highlightOf(historyOf({ armies }, tick), tick === 0 ? null : tick - 1),
  );
  return { history, highlights };
}

const unit = (side, name) => ({ side, name });

test('names a wand that armour blunts, a napper, and who wakes when the front falls', () => {
  const { highlights } = highlightsOf(
    army('Sage wand wand'),
    army('Moss armor', 'Kit dagger', 'Ben dagger', 'Cy dagger'),
  );
  expect(highlights[1]).toMatchObject({
    kind: 'blunted',
    unit: unit(0, 'Sage'),
    item: 'wand',
    att: 12,
    target: unit(1, 'Moss'),
    damage: 5,
  });
  expect(highlightsOf(army('A aura', 'Kit dagger'), army('B aura')).highlights[1]).toEqual({
    kind: 'nap',
    count: 1,
    unit: unit(0, 'Kit'),
  });
  const duel = highlightsOf(army('Rook sword sword'), army('Bo dagger', 'Kit dagger', 'Cy dagger'));
  expect(duel.highlights[6]).toMatchObject({
    kind: 'down',
    fallen: [unit(1, 'Bo')],
    woken: unit(1, 'Kit'),
  });
});

test('names a change of lead in the round in which it happens', () => {
  const { history, highlights } = highlightsOf(
    army('Rook sword shield'),
    army('Bo dagger', 'Kit dagger'),
  );
  const ahead = history.findIndex(({ hp }) => hp[0][0] - hp[1][0] - hp[1][1] >= 5);
  expect(
    highlights.flatMap((each, tick) => (each?.kind === 'lead' ? [[tick, each.side]] : [])),
  ).toEqual([[ahead, 0]]);
});

test('tells of deaths and the end in their own round, never earlier, and of every one', () => {
  fc.assert(
    fc.property(anyArmy(), anyArmy(), (left, right) => {
      const { history, highlights } = highlightsOf(left, right);
      for (const [tick, highlight] of highlights.entries()) {
        const battle = history[tick];
        const outcome = outcomeOf(battle);
        expect(['win', 'draw'].includes(highlight?.kind)).toBe(outcome !== null);
        if (outcome) {
          expect(highlight.side ?? null).toBe(outcome.winner);
          continue;
        }
        const fallen = battle.fighters.flatMap((units, side) =>
          units
            .filter(({ index }) => history[tick - 1]?.hp[side][index] && !battle.hp[side][index])
            .map(({ name }) => unit(side, name)),
        );
        expect(highlight?.fallen ?? []).toEqual(fallen);
      }
    }),
  );
});

test('after skipped rounds it names those who fell meanwhile', () => {
  const armies = [army('Rook sword sword'), army('Bo dagger', 'Kit dagger', 'Cy dagger')];
  expect(highlightOf(historyOf({ armies }, 13), 2)).toMatchObject({
    fallen: [unit(1, 'Bo'), unit(1, 'Kit')],
    lastStanding: unit(1, 'Cy'),
  });
});
