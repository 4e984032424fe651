import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countBatches } from '../../../../shared/tournaments/formats.ts';
import { RequestError } from '../../../lib/request-error.ts';
import { SimulatedTournament, FORMATS } from '../testing/simulated-tournament.ts';
import { correctResult } from './correct-result.ts';
import { resume } from './advance.ts';
import { enter, reinstate, withdraw } from './entrants.ts';
import { recordGame } from './record-results.ts';

const sizesFor = (format) =>
  Array.from({ length: format === 'round-robin' ? 31 : 32 }, (_, n) => n + 2);
const isUnsettled = ({ status }) => status === 'pending' || status === 'playing';

function expectConsistent({ phase, pairings, standings }, simulated) {
  const playing = pairings
    .filter(({ status }) => status === 'playing')
    .flatMap(({ playerIds }) => playerIds);
  const gone = standings.filter(({ status }) => status === 'left').map(({ playerId }) => playerId);
  expect({
    hasPlayableMatch: simulated.open.length > 0,
    isInTwoMatches: new Set(playing).size < playing.length,
    meetsThemselves: pairings.some(({ playerIds: [a, b] }) => a && a === b),
    pendingForAbsentees: pairings.filter(
      (each) => isUnsettled(each) && each.playerIds.some((id) => gone.includes(id)),
    ),
    unsettledAfterFinish: phase === 'finished' && pairings.some(isUnsettled),
  }).toEqual({
    hasPlayableMatch: phase !== 'finished',
    isInTwoMatches: false,
    meetsThemselves: false,
    pendingForAbsentees: [],
    unsettledAfterFinish: false,
  });
}

/** Plays to the end with every kind of bad luck, checking after each step. */
async function playWithMishaps(simulated, dice, withOrganiser) {
  const roll = (sides) => dice.next().value % sides;
  const anyOf = (list) => list[roll(list.length)];
  const randomOrganiserAction = (record) => {
    const [entrant, pairing] = [anyOf(record.entrants), anyOf(record.pairings)];
    try {
      anyOf([
        () => reinstate(record, entrant, 0),
        () => enter(record, { id: `late${record.lastEntrantId}`, name: 'Late' }),
        () =>
          correctResult(
            record,
            pairing.id,
            simulated.entrant(anyOf(pairing.sides))?.playerId ?? null,
            0,
          ),
      ])();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
    resume(record, 0);
  };
  for (let steps = 0; simulated.record.phase !== 'finished'; steps++) {
    expect(steps).toBeLessThan(5000);
    const luck = roll(100);
    if (luck < 6)
      await simulated.change((record) => withdraw(record, anyOf(record.entrants), 'left'));
    else if (luck < 20 && withOrganiser) await simulated.change(randomOrganiserAction);
    else {
      // About a third of the open games end together.
      const ending = new Set(simulated.open.filter(() => roll(3) === 0)).add(anyOf(simulated.open));
      await simulated.change((record) => {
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
    expectConsistent(simulated.view, simulated);
  }
}

describe.each(FORMATS)('%s %j', (format, terms) => {
  const dice = fc.infiniteStream(fc.noBias(fc.nat()));

  test('with 2 to 33 entrants, it ends despite draws, no-shows and withdrawals', async () => {
    for (const [index, count] of sizesFor(format).entries()) {
      const [rolls] = fc.sample(dice, { seed: fc.readConfigureGlobal().seed + count, numRuns: 1 });
      const simulated = await SimulatedTournament.start(format, count, {
        ...terms,
        bestOf: count < 12 ? [1, 3, 5][index % 3] : 1,
      });
      await playWithMishaps(simulated, rolls, false);
      const { standings, pairings } = simulated.view;
      expect(standings.map(({ rank }) => rank)).toEqual(
        Array.from({ length: count }, (_, n) => n + 1),
      );
      expect(new Set(standings.map(({ playerId }) => playerId)).size).toBe(count);
      const last = pairings.at(-1);
      if (
        simulated.record.pairings.at(-1).sources &&
        last.id === simulated.record.pairings.at(-1).id &&
        last.winnerId
      ) {
        expect(standings[0].playerId).toBe(last.winnerId);
      }
    }
  });

  test('it also survives corrections, reinstatements and late arrivals', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 2, max: 12 }), dice, async (count, rolls) => {
        await playWithMishaps(await SimulatedTournament.start(format, count, terms), rolls, true);
      }),
      { numRuns: 40 },
    );
  });

  test('when the better seed always wins, the first wins in the estimated number of batches', async () => {
    for (const count of [2, 3, 4, 5, 8, 11, 16, 32]) {
      const simulated = await (await SimulatedTournament.start(format, count, terms)).playOut();
      const estimate = countBatches(simulated.record.terms, count);
      // Byes can save a double elimination one batch.
      const saved = format === 'double' && count === 5 ? 1 : 0;
      expect([count, simulated.ranking[0], simulated.record.session]).toEqual([
        count,
        'P1',
        estimate - saved,
      ]);
    }
  });

  test('endless draws and endless no-shows both end, with everyone listed', async () => {
    for (const ending of [{ winner: null }, { forfeitedBy: 'both' }]) {
      const simulated = await (
        await SimulatedTournament.start(format, 6, terms)
      ).playOut(() => ending);
      expect([simulated.view.phase, simulated.ranking.length]).toEqual(['finished', 6]);
    }
  });
});

test.each(['single', 'double', 'swiss'])('%s takes 256 entrants', async (format) => {
  const simulated = await SimulatedTournament.start(format, 256);
  // A whole batch at a time, as the tournament runner handles results that come together.
  while (simulated.open.length > 0) {
    await simulated.change((record) => {
      for (const pairing of simulated.open)
        recordGame(record, pairing, { winner: Number(pairing.sides[1] < pairing.sides[0]) });
    });
  }
  expect([simulated.view.phase, simulated.ranking[0], simulated.ranking.length]).toEqual([
    'finished',
    'P1',
    256,
  ]);
});
