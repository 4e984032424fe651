import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaign } from '../../../../../shared/games/armies/campaign/game.ts';
import { STANDARD } from '../../../../../shared/games/armies/campaign/rules.ts';
import { fight } from '../../../../../shared/games/armies/fight.ts';
import { ITEMS } from '../../../../../shared/games/armies/items.ts';
import { checkOpening, firstOpening, randomOpening, readyMadeOpenings } from '../opening.ts';

const CUSTOM = [
  { ...STANDARD, startGold: 1 },
  { ...STANDARD, startGold: 30, bans: ['sword', 'crossbow'] },
];

test('there are three ready-made armies, and a newcomer has the first', () => {
  const offered = readyMadeOpenings(STANDARD);
  expect(offered).toHaveLength(3);
  expect(firstOpening(STANDARD)).toEqual(offered[0].army);
});

test.each([STANDARD, ...CUSTOM])('the server accepts every army that is offered (%#)', (rules) => {
  const offered = readyMadeOpenings(rules).map(({ army }) => army);
  for (const army of [...offered, firstOpening(rules), randomOpening(rules)])
    expect(campaign.parseLoadout(army, rules)).toEqual({ ok: true, value: army });
});

test('the page accepts and refuses the same openings as the server', () => {
  const items = fc.array(fc.constantFrom(...ITEMS.map(({ name }) => name)), { maxLength: 2 });
  const armies = fc.record({
    units: fc.array(fc.record({ name: fc.constant('A'), items }), { maxLength: 3 }),
  });
  const verdict = (result) => (result.ok ? result.value : result.error.code);
  const property = fc.property(armies, fc.constantFrom(STANDARD, ...CUSTOM), (army, rules) => {
    expect(verdict(checkOpening(army, rules))).toEqual(verdict(campaign.parseLoadout(army, rules)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('each ready-made army beats the next, and the last beats the first', () => {
  const armies = readyMadeOpenings(STANDARD).map(({ army }) => army);
  expect(armies.map((army, index) => fight(army, armies[(index + 1) % 3]).winner)).toEqual([
    0, 0, 0,
  ]);
});
