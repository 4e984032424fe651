import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countBatches } from '../../../../shared/tournaments/formats.ts';
import { RequestError } from '../../../lib/request-error.ts';
import { SimulatedTournament, SHAPES } from '../testing/simulated-tournament.ts';
import { correct } from './correct.ts';
import { resume } from './advance.ts';
import { enter, reinstate, withdraw } from './roster.ts';
import { recordGame } from './settle.ts';

const sizesFor = (format) =>
  Array.from({ length: format === 'round-robin' ? 31 : 32 }, (_, n) => n + 2);
const isUnsettled = ({ status }) => status === 'pending' || status === 'playing';

function expectSound({ phase, pairings, standings }, paper) {
  const playing = pairings
    .filter(({ status }) => status === 'playing')
    .flatMap(({ playerIds }) => playerIds);
  const gone = standings.filter(({ status }) => status === 'left').map(({ playerId }) => playerId);
  expect({
    hasPlayableMatch: paper.open.length > 0,
    isInTwoMatches: new Set(playing).size < playing.length,
    meetsThemselves: pairings.some(({ playerIds: [a, b] }) => a && a === b),
    owedByAbsentees: pairings.filter(
      (each) => isUnsettled(each) && each.playerIds.some((id) => gone.includes(id)),
    ),
    openUnderThePodium: phase === 'finished' && pairings.some(isUnsettled),
  }).toEqual({
    hasPlayableMatch: phase !== 'finished',
    isInTwoMatches: false,
    meetsThemselves: false,
    owedByAbsentees: [],
    openUnderThePodium: false,
  });
}

/** Plays to the end with every kind of bad luck, checking after each step. */
async function playBadly(paper, dice, withOrganiser) {
  const roll = (sides) => dice.next().value % sides;
  const anyOf = (list) => list[roll(list.length)];
  const meddle = (record) => {
    const [entrant, pairing] = [anyOf(record.entrants), anyOf(record.pairings)];
    try {
      anyOf([
        () => reinstate(record, entrant, 0),
        () => enter(record, { id: `late${record.lastEntrantId}`, name: 'Late' }),
        () => correct(record, pairing.id, paper.entrant(anyOf(pairing.sides))?.playerId ?? null, 0),
      ])();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
    resume(record, 0);
  };
  for (let steps = 0; paper.record.phase !== 'finished'; steps++) {
    expect(steps).toBeLessThan(5000);
    const luck = roll(100);
    if (luck < 6) await paper.change((record) => withdraw(record, anyOf(record.entrants), 'left'));
    else if (luck < 20 && withOrganiser) await paper.change(meddle);
    else {
      // About a third of the open games end together.
      const ending = new Set(paper.open.filter(() => roll(3) === 0)).add(anyOf(paper.open));
      await paper.change((record) => {
        for (const pairing of ending) {
          const mishap = anyOf([
            { winner: null },
            { winner: null },
            { forfeitedBy: roll(2) },
            { forfeitedBy: 'both' },
          ]);
          recordGame(record, pairing, roll(3) === 0 ? mishap : { winner: roll(2) });
        }
      });
    }
    expectSound(paper.view, paper);
  }
}

describe.each(SHAPES)('%s %j', (format, terms) => {
  const dice = fc.infiniteStream(fc.noBias(fc.nat()));

  test('every field from 2 to 33 comes to an end through draws, no-shows and withdrawals', async () => {
    for (const [index, count] of sizesFor(format).entries()) {
      const [rolls] = fc.sample(dice, { seed: fc.readConfigureGlobal().seed + count, numRuns: 1 });
      const paper = await SimulatedTournament.start(format, count, {
        ...terms,
        bestOf: count < 12 ? [1, 3, 5][index % 3] : 1,
      });
      await playBadly(paper, rolls, false);
      const { standings, pairings } = paper.view;
      expect(standings.map(({ rank }) => rank)).toEqual(
        Array.from({ length: count }, (_, n) => n + 1),
      );
      expect(new Set(standings.map(({ playerId }) => playerId)).size).toBe(count);
      const last = pairings.at(-1);
      if (
        paper.record.pairings.at(-1).sources &&
        last.id === paper.record.pairings.at(-1).id &&
        last.winnerId
      ) {
        expect(standings[0].playerId).toBe(last.winnerId);
      }
    }
  });

  test('it also survives corrections, reinstatements and late arrivals', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 2, max: 12 }), dice, async (count, rolls) => {
        await playBadly(await SimulatedTournament.start(format, count, terms), rolls, true);
      }),
      { numRuns: 40 },
    );
  });

  test('when the better seed always wins, the first wins in the number of sessions that was estimated', async () => {
    for (const count of [2, 3, 4, 5, 8, 11, 16, 32]) {
      const paper = await (await SimulatedTournament.start(format, count, terms)).playOut();
      const estimate = countBatches(paper.record.terms, count);
      // Byes can save a double elimination one session.
      const saved = format === 'double' && count === 5 ? 1 : 0;
      expect([count, paper.ranking[0], paper.record.session]).toEqual([
        count,
        'P1',
        estimate - saved,
      ]);
    }
  });

  test('endless draws and endless no-shows both end, with everyone listed', async () => {
    for (const ending of [{ winner: null }, { forfeitedBy: 'both' }]) {
      const paper = await (await SimulatedTournament.start(format, 6, terms)).playOut(() => ending);
      expect([paper.view.phase, paper.ranking.length]).toEqual(['finished', 6]);
    }
  });
});

test.each(['single', 'double', 'swiss'])('%s takes 256 entrants', async (format) => {
  const paper = await SimulatedTournament.start(format, 256);
  // A whole session at a time, as the director takes results that come together.
  while (paper.open.length > 0) {
    await paper.change((record) => {
      for (const pairing of paper.open)
        recordGame(record, pairing, { winner: Number(pairing.sides[1] < pairing.sides[0]) });
    });
  }
  expect([paper.view.phase, paper.ranking[0], paper.ranking.length]).toEqual([
    'finished',
    'P1',
    256,
  ]);
});
