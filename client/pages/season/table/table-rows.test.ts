import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreMembers, scoreTeams } from '../../../../server/features/seasons/table.ts';
import { rankScale } from './rank-scale.ts';
import { keyOf, tableAfter } from './table-rows.ts';
import { earnedSentence, rankSentence } from './table-text.ts';

const MEMBERS = [...'abcdef'];
const TEAMS = new Map(Object.entries({ Owls: [...'abcd'], Foxes: ['e'] }));

/** Each night is its members, best first, or null if it does not count. */
function seasonOf(nights, counted) {
  const orders = nights.flatMap((order, index) =>
    order
      ? { tournamentId: `n${index}`, people: [...order].map((memberId) => ({ memberId })) }
      : [],
  );
  const members = MEMBERS.map((id) => ({ id }));
  return {
    counted,
    tournaments: nights.map((order, index) => ({ id: `n${index}`, counts: order !== null })),
    standings: scoreMembers(members, orders, counted).map(({ member, ...score }) => ({
      memberId: member.id,
      ...score,
    })),
    teams: scoreTeams(TEAMS, orders),
  };
}

test("the table after a night is what the server's was before the later nights", () => {
  const nights = fc.array(fc.option(fc.shuffledSubarray(MEMBERS)), { minLength: 1, maxLength: 6 });
  const counted = fc.option(fc.integer({ min: 1, max: 3 }));
  const property = fc.property(nights, counted, fc.nat(), (nights, counted, pick) => {
    const index = pick % nights.length;
    const then = seasonOf(nights.slice(0, index + 1), counted);
    const { members, teams, isCurrent } = tableAfter(seasonOf(nights, counted), `n${index}`);
    expect(
      [...members, ...teams]
        .map(({ standing, rank, points }) => [keyOf(standing), rank, points])
        .sort(),
    ).toEqual(
      [...then.standings, ...then.teams]
        .filter(({ points }) => points > 0)
        .map((standing) => [keyOf(standing), standing.rank, standing.points])
        .sort(),
    );
    expect(isCurrent).toBe(nights.slice(index + 1).every((order) => order === null));
  });
  fc.assert(property, { seed: 19 });
});

test.each([
  ['n0', 'a', 'You earned 3 season points, for a total of 3. You entered the table in 1st place.'],
  ['n2', 'd', 'You earned 3 season points, for a total of 3. You entered the table in 2nd place.'],
  [
    'n2',
    'b',
    'You have no result in this night, so your total stayed at 2. You moved down from 2nd to 4th place.',
  ],
  [
    'n3',
    'c',
    'You earned 4 season points. They replace a weaker night, so your total rose by 3 to 6. You moved up from 3rd to 1st place.',
  ],
  [
    'n3',
    'a',
    'You earned 1 season point. Only your best nights count, so your total stayed at 4. You moved down from 1st to 3rd place.',
  ],
])('after %s, member %s is told what changed', (night, memberId, text) => {
  const { members } = tableAfter(seasonOf(['abc', null, 'dca', 'cdba'], 2), night);
  const row = members.find(({ standing }) => standing.memberId === memberId);
  expect(`${earnedSentence(row)} ${rankSentence(row)}`).toBe(text);
});

test("the chart's labels stay apart, however low a member ranks", () => {
  for (let worst = 2; worst <= 500; worst++) {
    const { depthOf, ticks } = rankScale(worst);
    const gaps = ticks.slice(1).map((rank, index) => depthOf(rank) - depthOf(ticks[index]));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1);
    expect(depthOf(worst)).toBeLessThanOrEqual(8);
  }
});
