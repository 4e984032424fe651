import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { parsePlan } from './parse-plan.ts';
import { parseRules } from './parse-rules.ts';
import { DUEL } from './rules.ts';
import { planOf, points } from './testing/plans.ts';

function withSecond(change) {
  const plan = planOf();
  Object.assign(plan.crew[1], change);
  return parsePlan(plan, DUEL);
}

test.each([
  [
    { route: points('0,0 1,1 3,2 1,1') },
    'ERR_STEP_LENGTH',
    "crewmate 2 'Juno': step 2, from (1,1) to (3,2), is 3 cells long; the most is 2",
  ],
  [{ route: points('0,0 2,0 3,0') }, 'ERR_STEP_LENGTH', 'step 3, from (3,0) back to (0,0)'],
  [{ route: [] }, 'ERR_ROUTE_LENGTH', 'has 0'],
  [{ route: Array(25).fill([0, 0]) }, 'ERR_ROUTE_LENGTH', 'has 25'],
  [{ route: points('10,10 11,10') }, 'ERR_OFF_BOARD', 'stop 2, (11,10)'],
  [{ route: points('0,-1') }, 'ERR_OFF_BOARD', 'stop 1'],
  [{ route: points('0,0.5') }, 'ERR_BAD_REQUEST', 'stop 1'],
  [{ route: points('0,0,0') }, 'ERR_BAD_REQUEST', 'stop 1'],
  [{ role: 'Impostor' }, 'ERR_BAD_REQUEST', "no role 'Impostor'"],
  [{ hat: 'fez' }, 'ERR_BAD_REQUEST', "no hat 'fez'"],
  [{ color: 'red' }, 'ERR_BAD_REQUEST', "unknown field 'color'"],
  ...[' ', '\u200b', '\u3164', 'a\u202eb', 'a\nb', 'x'.repeat(13), 7].map((name) => [
    { name },
    'ERR_NAME',
    'crewmate 2: ',
  ]),
])('a crewmate with %j is refused', (change, code, words) => {
  expect(withSecond(change)).toEqual(refused(code, words));
});

test('a plan needs four crewmates and an impostor, and nothing else', () => {
  const { crew, impostor } = planOf();
  expect(parsePlan({ crew: crew.slice(1), impostor }, DUEL)).toEqual(refused('ERR_CREW_SIZE'));
  expect(parsePlan({ crew }, DUEL)).toEqual(refused('ERR_BAD_REQUEST', 'the impostor'));
  expect(parsePlan({ crew, impostor, pet: 1 }, DUEL)).toEqual(refused('ERR_BAD_REQUEST', "'pet'"));
});

test('the impostor steps three cells, and no more', () => {
  const hunting = (route) => parsePlan({ ...planOf(), impostor: { route: points(route) } }, DUEL);
  expect(hunting('0,0 2,1').ok).toBe(true);
  expect(hunting('0,0 2,2')).toEqual(refused('ERR_STEP_LENGTH', 'the impostor: step 1'));
});

test('a parsed plan is normalised, and parses to itself', () => {
  const plan = valueOf(
    withSecond({ name: ` ${'🦊'.repeat(12)} `, route: Array(24).fill([-0, 10]) }),
  );
  expect(plan.crew[1].name).toBe('🦊'.repeat(12));
  expect(valueOf(parsePlan(JSON.parse(JSON.stringify(plan)), DUEL))).toEqual(plan);
});

test.each([
  [{ cycles: 97 }, 'cycles'],
  [{ killRange: 4 }, 'killRange'],
  [{ crewStep: 0 }, 'crewStep'],
  [{ walls: [] }, "unknown field 'walls'"],
  [{ stations: { ...DUEL.stations, Rotator: DUEL.stations.Decoder } }, 'two stations share a cell'],
  [
    { stations: { ...DUEL.stations, Rotator: { points: 1, cells: points('0,0 0,11') } } },
    'cells, entry 2',
  ],
])('rules with %j are refused', (change, words) => {
  expect(parseRules({ ...DUEL, ...change })).toEqual(refused('ERR_BAD_REQUEST', words));
});
