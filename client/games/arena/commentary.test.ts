import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { battleWith, MAGICIAN, ORC } from '../../../shared/games/arena/testing/battles.ts';
import { commentate } from './commentary.tsx';

const TOTALS = [{ damage: 100 }, { damage: 100 }];

/** Ana's Orc has 288 health, and Bob's Magician 209. */
function matchWith({ attacks = [], moves = ['stand', 'stand'], ...view }, tickMs = 600) {
  const changes = {
    round: 9,
    health: [200, 100],
    totals: TOTALS,
    log: [{ attacks, moves }],
    ...view,
  };
  const battle = battleWith([ORC, MAGICIAN], changes);
  const seats = [{ name: 'Ana' }, { name: 'Bob' }];
  return { ...battle, rules: { values: battle.rules }, seats, tickMs };
}

const blow = (damage) => ({ by: 0, kind: 'melee', damage, braced: false });
const fireball = (damage) => ({ by: 1, kind: 'missile', damage, braced: false });
const BEFORE = matchWith({ round: 8 });
const textOf = (remark) => remark && renderToStaticMarkup(remark.text).replace(/<.*?>/g, '');

test.each([
  ['The gate shuts behind Ana and Bob.', { round: 0 }],
  [
    'Bob lands the first hit.',
    { attacks: [fireball(32)], totals: [{ damage: 0 }, { damage: 32 }] },
  ],
  ['Ana lands a heavy blow for 57 damage!', { attacks: [blow(57)] }],
  ['Ana ducks under a fireball.', { attacks: [fireball(null)] }],
  ['Bob stands firm and softens the hit.', { attacks: [{ ...blow(20), braced: true }] }],
  ['Ana and Bob trade shots.', { attacks: [{ ...fireball(16), by: 0 }, fireball(32)] }],
  ['Bob flees from Ana.', { moves: ['pursue', 'flee'] }],
  ['The lead changes hands as Bob strikes back.', { health: [130, 100] }],
  ['Bob is close to falling!', { health: [200, 40], attacks: [blow(60)] }],
  ['Ana knocks Bob out, with 200 HP to spare!', { health: [200, 0] }],
  ['Bob knocks Ana out without taking a scratch!', { health: [0, 209] }],
  ['Both fighters go down together!', { health: [0, 0] }],
  ['Time is up, and both are still standing.', { round: 120 }],
  [null, { attacks: [blow(20)] }],
])('the commentary says: %s', (text, view) => {
  expect(textOf(commentate(matchWith(view), BEFORE))).toBe(text);
});

test('the knockout is said once, as the blow lands, and at once in a paused replay', () => {
  const knockout = matchWith({ health: [200, 0] });
  expect(commentate(knockout, BEFORE)).toMatchObject({ isMajor: true, delayMs: 372 });
  expect(commentate(knockout, knockout)).toBeNull();
  expect(commentate({ ...knockout, tickMs: 0 }, null)).toMatchObject({ delayMs: 0 });
});
