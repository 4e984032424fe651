import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextNightName } from './season-organiser.ts';
import { scoreMembers, scoreTeams } from './table.ts';

const MEMBERS = [...'abcdef'];

/** A capital letter is a guest. */
const nightsOf = (orders) =>
  orders.map((order, index) => ({
    tournamentId: `night-${index}`,
    people: [...order].map((id) => ({ memberId: MEMBERS.includes(id) ? id : null })),
  }));

const tableOf = (ids, nights, counted) =>
  scoreMembers(
    ids.map((id) => ({ id })),
    nights,
    counted,
  ).map(({ member, ...score }) => ({ memberId: member.id, ...score }));

const orders = fc.array(fc.shuffledSubarray([...MEMBERS, 'X', 'Y']), { maxLength: 6 });
const counted = fc.option(fc.integer({ min: 1, max: 4 }));

test('the table follows points, gives no two scorers one rank, and its history is the earlier tables', () => {
  fc.assert(
    fc.property(orders, counted, (all, count) => {
      const table = tableOf(MEMBERS, nightsOf(all), count);
      const before = tableOf(MEMBERS, nightsOf(all.slice(0, -1)), count);
      const reversed = tableOf(MEMBERS.toReversed(), nightsOf(all), count);
      const scorers = table.filter(({ points }) => points > 0);
      expect(scorers.map(({ rank }) => rank)).toEqual(scorers.map((_, index) => index + 1));
      expect(reversed.slice(0, scorers.length)).toEqual(scorers);
      for (const [index, { memberId, points, ranks }] of table.entries()) {
        const earned = all
          .filter((order) => order.includes(memberId))
          .map((order) => 1 + order.slice(order.indexOf(memberId) + 1).length)
          .sort((a, b) => b - a);
        expect(points).toBe(earned.slice(0, count ?? 6).reduce((sum, each) => sum + each, 0));
        expect(points).toBeLessThanOrEqual(table[index - 1]?.points ?? Infinity);
        expect(ranks.slice(0, -1)).toEqual(before.find((each) => each.memberId === memberId).ranks);
      }
    }),
  );
});

test.each([
  ['more first places', ['aX', 'XbY'], 'ab'],
  ['one more night, even if it does not count', ['bX', 'Xb', 'aX'], 'ba'],
  ['the better latest night', ['ab', 'ba'], 'ba'],
])('equal points go to %s', (_, nights, order) => {
  const table = tableOf([...'ab'], nightsOf(nights), 1);
  expect(table[0].points).toBe(table[1].points);
  expect(table.map(({ memberId }) => memberId).join('')).toBe(order);
});

test('teams with equal points share a rank, and have none before their first points', () => {
  const teams = new Map(Object.entries({ Red: ['a'], Blue: ['b'], Green: ['c'] }));
  const table = scoreTeams(teams, nightsOf(['aX', 'bc']));
  expect(table.map(({ name, rank, ranks }) => [name, rank, ranks])).toEqual([
    ['Red', 1, [1, 1]],
    ['Blue', 1, [null, 1]],
    ['Green', 3, [null, 3]],
  ]);
});

test.each([
  ['Night 1', 1, 'Night 2'],
  ['第9晚', 9, '第10晚'],
  ['Club 2021', 1, 'Club 2021'],
  ['Friday 1.10.', 1, 'Friday 1.10.'],
  ['The 1st night', 1, 'The 1st night'],
])('after %s, night %i, comes %s', (name, number, next) => {
  expect(nextNightName(name, number)).toBe(next);
});
