import type { Rng } from '../../../engine/rng.ts';
import { CELLS, type Point } from '../grid.ts';
import { shift, tour } from '../paths.ts';
import type { Walker, Crewmate } from '../plan.ts';
import type { Rules } from '../rules.ts';
import { ROLES } from '../tasks.ts';

const randomStart = <Stop>(loop: Stop[], rng: Rng): Stop[] =>
  shift(loop, rng.int(0, loop.length - 1));

const randomLoop = <Stop>(loop: Stop[], rng: Rng): Stop[] =>
  randomStart(rng.int(0, 1) === 0 ? loop : [...loop].reverse(), rng);

/** Visits all the stations of a role, or goes back and forth between two. */
export function randomCrewmate(rules: Rules, rng: Rng, step = rules.crewStep): Crewmate {
  const role = rng.pick(ROLES);
  const stations = randomLoop(rules.stations[role].cells, rng);
  const stops = rng.int(0, 1) === 0 ? stations : stations.slice(0, 2);
  return { role, route: randomStart(tour(stops, step, rng), rng) };
}

export function randomPatrol(stops: Point[], { impostorStep }: Rules, rng: Rng): Walker {
  return { route: randomStart(tour(randomLoop(stops, rng), impostorStep, rng), rng) };
}

/** Patrols the stations of one role, or a few of any. */
export function randomHunter(rules: Rules, rng: Rng): Walker {
  const { stations } = rules;
  const stops =
    rng.int(0, 2) === 0
      ? stations[rng.pick(ROLES)].cells
      : rng.shuffle(ROLES.flatMap((role) => stations[role].cells)).slice(0, rng.int(3, 7));
  return randomPatrol(stops, rules, rng);
}

/** Walks between two random cells, which need not be stations. */
export const randomStroll = (rng: Rng): Walker => ({
  route: tour([rng.pick(CELLS), rng.pick(CELLS)], 1, rng),
});
