import fc from 'fast-check';
import { simulate } from '../../../engine/simulation.ts';
import { valueOf } from '../../../testing/results.ts';
import { SEED } from '../../../testing/seeds.ts';
import { impostor } from '../game.ts';
import { parsePlan } from '../parse-plan.ts';
import { DUEL } from '../rules.ts';
import { ROLES } from '../tasks.ts';

/** From text such as '5,3 6,4'. */
export const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));

export const crewmate = (role, route) => ({ role, route: points(route) });

export const EXAMPLE_CREW = [
  crewmate('Invertor', '5,3 6,4 7,5 6,4'),
  crewmate('Invertor', '5,3 6,4 7,5 6,4'),
  crewmate('Rotator', '1,1 3,1 5,1 7,1 9,1 7,1 5,1 3,1'),
  crewmate('Decoder', '5,0'),
];

export const crewOf = (role, route) => Array(4).fill(crewmate(role, route));

export const planOf = (crew = EXAMPLE_CREW, hunt = '0,10') =>
  valueOf(parsePlan({ crew, impostor: { route: points(hunt) } }, DUEL));

export const play = (
  loadouts,
  { rules = DUEL, seed = SEED, ticks = Infinity, onTick = undefined } = {},
) => simulate(impostor, { rules, loadouts, seed }, ticks, onTick);

const coordinate = fc.integer({ min: 0, max: 10 });

export const anyRules = fc.record({
  cycles: fc.integer({ min: 4, max: 40 }),
  killRange: fc.integer({ min: 0, max: 3 }),
  crewStep: fc.integer({ min: 1, max: 5 }),
  impostorStep: fc.integer({ min: 1, max: 5 }),
  stations: fc
    .uniqueArray(fc.tuple(coordinate, coordinate), {
      minLength: 6,
      maxLength: 24,
      selector: String,
    })
    .map((cells) =>
      Object.fromEntries(
        ROLES.map((role, number) => [
          role,
          { points: number + 1, cells: cells.filter((_, index) => index % 3 === number) },
        ]),
      ),
    ),
});
