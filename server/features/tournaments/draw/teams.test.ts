import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games } from '../../../../shared/games/registry.ts';
import { FORMATS } from '../../../../shared/protocol/enums.ts';
import { newTournament, termsOf } from '../new-tournament.ts';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { makeDraw } from './advance.ts';
import { doubleElimination, roundRobin, singleElimination } from './bracket-layout.ts';
import { enter } from './entrants.ts';

/** `teams` has a letter for each seed, or `-` for someone without a team. */
async function start(format, teams, terms = {}) {
  const request = { name: 'Cup', game: 'armies', format, breakSeconds: 0, ...terms };
  const record = newTournament(termsOf(request, games), 'organiser', 'key');
  for (const [index, team] of [...teams].entries()) {
    enter(record, { id: `p${index + 1}`, name: `P${index + 1}` });
    if (team !== '-') record.entrants[index].team = team;
  }
  await makeDraw(record);
  return Object.assign(new SimulatedTournament(), { record }).change();
}

const firstRound = ({ record }) =>
  record.pairings
    .filter(({ bracket, round, sides }) => bracket === 'main' && round === 1 && sides[1] !== null)
    .map(({ sides }) => sides);

const areMates = (teams, a, b) => teams[a - 1] !== '-' && teams[a - 1] === teams[b - 1];
const ascending = (seeds) => seeds.toSorted((a, b) => a - b);

/** Tries every way to pair these seeds, and with an odd number every choice of who sits out. */
function fewestClashes(teams, seeds) {
  if (seeds.length < 2) return 0;
  const without = (...gone) => seeds.filter((seed) => !gone.includes(seed));
  const [first, ...others] = seeds;
  return Math.min(
    seeds.length % 2 ? fewestClashes(teams, others) : Infinity,
    ...others.map(
      (other) =>
        Number(areMates(teams, first, other)) + fewestClashes(teams, without(first, other)),
    ),
  );
}

const anyTeams = fc.string({ unit: fc.constantFrom(...'AAAABBC-'), minLength: 2, maxLength: 10 });

describe.each(FORMATS)('the first round of %s', (format) => {
  const isKnockout = format === 'single' || format === 'double';

  test('has the fewest meetings of team-mates, and moves nobody without need', async () => {
    const property = fc.asyncProperty(anyTeams, async (teams) => {
      const clashesIn = (pairs) => pairs.filter(([a, b]) => areMates(teams, a, b)).length;
      const plain = firstRound(await start(format, '-'.repeat(teams.length)));
      const pairs = firstRound(await start(format, teams));
      const usual = ascending(plain.flat());
      const everyone = Array.from(teams, (_, index) => index + 1);

      expect(clashesIn(pairs)).toBe(fewestClashes(teams, isKnockout ? usual : everyone));
      expect(new Set(pairs.flat()).size).toBe(usual.length);
      const needsNoOtherBye = clashesIn(pairs) === fewestClashes(teams, usual);
      if (needsNoOtherBye) expect(ascending(pairs.flat())).toEqual(usual);
      if (clashesIn(plain) === 0) expect(pairs).toEqual(plain);
    });
    await fc.assert(property, { seed: 19, numRuns: 80 });
  });

  test('is left alone when the organiser seeds by hand', async () => {
    const plain = firstRound(await start(format, '----'));
    const teams = [1, 2, 3, 4].map((seed) => (plain[0].includes(seed) ? 'A' : 'B')).join('');
    expect(firstRound(await start(format, teams, { seeding: 'manual' }))).toEqual(plain);
    expect(firstRound(await start(format, teams))).not.toEqual(plain);
  });
});

test.each([
  ['single', (seeds) => singleElimination('main', seeds)],
  ['double', doubleElimination],
  ['round-robin', roundRobin],
])('without teams, %s is drawn as it was laid out', async (format, layOut) => {
  const drawn = ({ id, sources, sides }) => [id, sources ?? sides];
  const { record } = await start(format, '-------');
  expect(record.pairings.map(drawn)).toEqual((await layOut([1, 2, 3, 4, 5, 6, 7])).map(drawn));
});

test('the lower seed swaps with the nearest one, so the top seeds keep their places', async () => {
  expect(firstRound(await start('single', 'A------A'))).toEqual([
    [1, 7],
    [4, 5],
    [2, 8],
    [3, 6],
  ]);
});

test('everyone still meets everyone once in a round robin', async () => {
  const { record } = await start('round-robin', 'AAAAB--');
  const meetings = record.pairings.map(({ sides }) => ascending(sides).join());
  expect([meetings.length, new Set(meetings).size]).toEqual([28, 28]);
});

test('team-mates meet in the second round of a Swiss, if their scores say so', async () => {
  const swiss = await (await start('swiss', 'AABB')).playBatch();
  expect(swiss.matchOf(1).sides).toEqual([1, 2]);
});
