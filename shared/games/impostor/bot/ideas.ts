import type { Rng } from '../../../engine/rng.ts';
import { CELLS, type Point } from '../grid.ts';
import { shift, tour } from '../paths.ts';
import type { Walker, Worker } from '../plan.ts';
import type { Rules } from '../rules.ts';
import { ROLES } from '../tasks.ts';

const anyStart = <Stop>(loop: Stop[], rng: Rng): Stop[] => shift(loop, rng.int(0, loop.length - 1));

const anyWayRound = <Stop>(loop: Stop[], rng: Rng): Stop[] =>
  anyStart(rng.int(0, 1) === 0 ? loop : [...loop].reverse(), rng);

/** Goes round all the stations of a role, or to and fro between two. */
export function anyWorker(rules: Rules, rng: Rng, step = rules.crewStep): Worker {
  const role = rng.pick(ROLES);
  const stations = anyWayRound(rules.stations[role].cells, rng);
  const stops = rng.int(0, 1) === 0 ? stations : stations.slice(0, 2);
  return { role, route: anyStart(tour(stops, step, rng), rng) };
}

export function anyPatrol(stops: Point[], { impostorStep }: Rules, rng: Rng): Walker {
  return { route: anyStart(tour(anyWayRound(stops, rng), impostorStep, rng), rng) };
}

/** Patrols the stations of one role, or a few of any. */
export function anyHunter(rules: Rules, rng: Rng): Walker {
  const { stations } = rules;
  const stops =
    rng.int(0, 2) === 0
      ? stations[rng.pick(ROLES)].cells
      : rng.shuffle(ROLES.flatMap((role) => stations[role].cells)).slice(0, rng.int(3, 7));
  return anyPatrol(stops, rules, rng);
}

/** Strolls between two cells, whether or not anybody works there. */
export const anyStroller = (rng: Rng): Walker => ({
  route: tour([rng.pick(CELLS), rng.pick(CELLS)], 1, rng),
});
