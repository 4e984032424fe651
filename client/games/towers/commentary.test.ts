import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { FAIR, STANDARD } from '../../../shared/games/towers/rules.ts';
import { commentate } from './commentary.tsx';

const WHOLE = [100, 100, 100, 100, 100, 100];

const at = (tick, towers = WHOLE, { rules = FAIR, countdown = 1800 - tick } = {}) => ({
  tick,
  tickMs: 100,
  rules: { values: rules },
  seats: [{ name: 'Ana' }, { name: 'Bob' }],
  view: {
    countdown,
    towers,
    units: [],
    get sides() {
      throw new Error('Commentary must not read a hand');
    },
  },
});

function said(before, now) {
  const remark = commentate(now, before);
  return remark && renderToStaticMarkup(remark.text).replaceAll(/<[^>]+>/g, '');
}

test('nothing is said on arrival, or when nothing happened', () => {
  expect(said(null, at(50, WHOLE.with(0, null)))).toBeNull();
  expect(said(at(49, WHOLE.with(0, null)), at(50, WHOLE.with(0, null)))).toBeNull();
});

test('a fallen tower is a major remark, which waits until the field shows it', () => {
  const now = at(50, WHOLE.with(0, null).with(4, null));
  expect(said(at(49), now)).toBe('Ana loses a side tower. Bob loses the main tower.');
  expect(commentate(now, at(49))).toMatchObject({ isMajor: true, delayMs: 200 });
});

test('the clock is announced', () => {
  const inOvertime = (tick) => at(tick, WHOLE, { countdown: 2100 - tick });
  expect(said(at(1200), at(1201))).toBe('Mana now comes twice as fast!');
  expect(said(at(1700), at(1701))).toBe('Under 10 seconds are left.');
  expect(said(at(1790), inOvertime(1791))).toBe('Overtime! The next tower wins.');
  expect(said(inOvertime(2000), inOvertime(2001))).toBe(
    'Under 10 seconds are left. Then tower health decides.',
  );
});

test('a tower that is near falling is mentioned once', () => {
  const withHealth = (health) => at(50, WHOLE.with(4, health));
  expect(said(withHealth(21), withHealth(18))).toBe('Bob is close to losing the main tower!');
  expect(said(withHealth(18), withHealth(9))).toBeNull();
});

test('a lead in tower health is mentioned only where it would decide the match', () => {
  const lead = (towers, rules) =>
    said(at(49, towers.with(0, 90), { rules }), at(50, towers.with(0, 80), { rules }));
  expect(lead(WHOLE, FAIR)).toBe('Bob pulls ahead on tower health.');
  expect(lead(WHOLE, STANDARD)).toBeNull();
  expect(lead([100, 50, 50, 100, 100, null], FAIR)).toBeNull();
});
