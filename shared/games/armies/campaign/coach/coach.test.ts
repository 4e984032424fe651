import fc from 'fast-check';
import { expect, test } from 'vitest';
import { otherSeat, SEATS } from '../../../../engine/seat.ts';
import { simulate } from '../../../../engine/simulation.ts';
import { army } from '../../testing/armies.ts';
import { anyRules } from '../bot/testing/rules.ts';
import { houseBot, playCampaign } from '../bot/testing/self-play.ts';
import { campaign } from '../game.ts';
import { carriedNames, openingResources } from '../market.ts';
import { STANDARD } from '../rules.ts';
import { battlesIn, battlesToReview, turningPoint } from './history.ts';
import { findWhatIf, whatIfIn } from './what-if.ts';

const BOTS = [houseBot('easy'), houseBot('normal')];

/** From a text such as '01-1', in which a dash is a draw. */
const battlesOf = (winners) =>
  [...winners].map((each, index) => ({ number: index + 1, winner: each === '-' ? null : +each }));

/** A battle in which seat 0 has no gold, and owns only what it fielded. */
const penniless = (number, mine, theirs) => ({
  number,
  armies: [mine, theirs],
  resources: [{ market: ['wand'], gold: 0, owned: carriedNames(mine) }],
});

/** Plays the campaign again in the engine, with one army replaced. */
function replayWith(script, seat, { battle, army: raw }) {
  const { rules, loadouts, inputs } = script;
  const parsed =
    battle === 1 ? campaign.parseLoadout(raw, rules) : campaign.turns.parseDecision(raw, rules);
  expect(parsed).toEqual({ ok: true, value: raw });
  const [turnTick] = inputs[2 * (battle - 2)] ?? [1];
  const simulation = simulate(
    campaign,
    battle === 1 ? { ...script, loadouts: loadouts.with(seat, raw) } : script,
    turnTick - 1,
  );
  if (battle > 1) {
    expect(simulation.checkDecision(seat, raw)).toBeNull();
    const decisions = inputs.filter(([tick]) => tick === turnTick).map(([, , each]) => [each]);
    simulation.step(decisions.with(seat, [raw]));
  }
  while (simulation.view('all').results.length < battle) simulation.step();
  const { results, round } = simulation.view('all');
  return { winner: results.at(-1), rounds: round };
}

test('every suggestion is affordable, and wins in the engine', () => {
  let suggestions = 0;
  fc.assert(
    fc.property(
      fc.oneof(fc.constant(STANDARD), anyRules),
      fc.string(),
      fc.nat(),
      (rules, label, pick) => {
        const { script, ticks } = playCampaign(BOTS, label, rules);
        const battles = battlesIn(script, ticks);
        const battle = battles[pick % battles.length];
        const seat = otherSeat(battle.winner ?? 0);
        const whatIf = whatIfIn(battle, seat, rules);
        if (!whatIf) return;
        suggestions += 1;
        expect(replayWith(script, seat, whatIf)).toEqual({ winner: seat, rounds: whatIf.rounds });
      },
    ),
    { numRuns: 25 },
  );
  expect(suggestions).toBeGreaterThan(10);
});

test('the history has each finished battle, and none that was cut short', () => {
  const { script, ticks, results } = playCampaign(BOTS, 'history');
  const battles = battlesIn(script, ticks);
  expect(battles.map(({ winner }) => winner)).toEqual(results);
  expect(battles[0].resources).toEqual(SEATS.map(() => openingResources(STANDARD)));
  expect(battles.slice(1).flatMap(({ armies }) => armies)).toEqual(
    script.inputs.map(([, , each]) => each),
  );
  expect(battlesIn(script, ticks - 1)).toEqual(battles.slice(0, -1));
  expect(battlesIn(script, battles[0].rounds + 1)).toEqual([battles[0]]);
  expect(battlesIn(script, 1)).toEqual([]);
});

test.each([
  ['0000', 0, 1],
  ['0101', null, undefined],
  ['0110100', 0, 7],
  ['-011011', 1, 6],
  ['1-0-00', 0, 5],
  ['00', 1, undefined],
  ['01', 1, undefined],
  ['', 1, undefined],
])(
  'after battles won by %j, and a campaign won by %j, it turned in %j',
  (winners, winner, number) => {
    expect(turningPoint(battlesOf(winners), winner)?.number).toBe(number);
  },
);

test('the turning point is reviewed first, then the other battles that were not won', () => {
  const battles = battlesOf('1-0000');
  const order = battlesToReview(battles, 1, turningPoint(battles, 0));
  expect(order.map(({ number }) => number)).toEqual([4, 6, 5, 3, 2]);
});

test('a battle that cannot be won is passed over, and a change of order is enough for the next', () => {
  const hopeless = penniless(3, army('Kit rock'), army('Sage wand aura'));
  const close = penniless(2, army('Lark crossbow', 'Rook sword'), army('Finn axe'));
  expect(findWhatIf([hopeless], 0, STANDARD)).toBeNull();
  expect(findWhatIf([hopeless, close], 0, STANDARD)).toMatchObject({
    battle: 2,
    army: army('Rook sword', 'Lark crossbow'),
  });
});
