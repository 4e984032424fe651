import { at } from '../../../engine/at.ts';
import type { BotLevel } from '../../../engine/game.ts';
import type { Rng } from '../../../engine/rng.ts';
import { rehearse, scoreOf } from '../board.ts';
import { COLOURS, withLooks, HATS, type Look, type Plan, type Tactics } from '../plan.ts';
import type { Walker, Crewmate } from '../plan.ts';
import { CREW_SIZE, type Rules } from '../rules.ts';
import { randomHunter, randomPatrol, randomStroll, randomCrewmate } from './random-routes.ts';

const NAMES = 'Bix Cleo Dot Ezra Fig Gus Ida Jem Kip Lux Momo Nico Oz Poe Rue Zed'.split(' ');
/** Separate from the crew's names, so that a killer and a victim never share one. */
const IMPOSTOR_NAMES = 'Creak Gloom Hush Murk Sly Umbra'.split(' ');

/** How many simulated opponents the hard bot plans against, and how many changes it tries. */
const [RIVALS, TRIALS] = [16, 28];

const several = <Value>(count: number, make: () => Value): Value[] =>
  Array.from({ length: count }, make);

/** Hill climbing: tries some changes in turn, and keeps each that scores higher. */
function improve<Candidate>(
  first: Candidate,
  change: (candidate: Candidate, trial: number) => Candidate,
  evaluate: (candidate: Candidate) => number,
): Candidate {
  let best = { candidate: first, value: evaluate(first) };
  for (let trial = 0; trial < TRIALS; trial++) {
    const candidate = change(best.candidate, trial);
    const value = evaluate(candidate);
    if (value > best.value) best = { candidate, value };
  }
  return best.candidate;
}

const easy = (rules: Rules, rng: Rng): Tactics => ({
  crew: several(CREW_SIZE, () => randomCrewmate(rules, rng, rng.int(1, rules.crewStep))),
  impostor: randomStroll(rng),
});

const normal = (rules: Rules, rng: Rng): Tactics => ({
  crew: several(CREW_SIZE, () => randomCrewmate(rules, rng)),
  impostor: randomHunter(rules, rng),
});

function hard(rules: Rules, rng: Rng): Tactics {
  // People guard the inner ring far more often than chance would.
  const rivals = several(RIVALS, () => normal(rules, rng)).map((rival, index) =>
    index % 4 === 0
      ? { ...rival, impostor: randomPatrol(rules.stations.Invertor.cells, rules, rng) }
      : rival,
  );
  const overRivals = (duel: (rival: Tactics) => [Crewmate[], Walker]): number =>
    rivals.reduce((sum, rival) => sum + scoreOf(rehearse(...duel(rival), rules)), 0);
  const withNewCrewmate = (crew: Crewmate[], trial: number): Crewmate[] =>
    crew.map((crewmate, index) =>
      index === trial % CREW_SIZE ? randomCrewmate(rules, rng) : crewmate,
    );
  const first = normal(rules, rng);
  return {
    crew: improve(first.crew, withNewCrewmate, (crew) =>
      overRivals(({ impostor }) => [crew, impostor]),
    ),
    impostor: improve(
      first.impostor,
      () => randomHunter(rules, rng),
      (impostor) => -overRivals(({ crew }) => [crew, impostor]),
    ),
  };
}

function randomLooks(rng: Rng): Look[] {
  const [names, colours, hats] = [rng.shuffle(NAMES), rng.shuffle(COLOURS), rng.shuffle(HATS)];
  return [...names.slice(0, CREW_SIZE), rng.pick(IMPOSTOR_NAMES)].map((name, index) => ({
    name,
    colour: at(colours, index),
    hat: at(hats, index),
  }));
}

export const botPlan = (rules: Rules, rng: Rng, level: BotLevel): Plan =>
  withLooks({ easy, normal, hard }[level](rules, rng), randomLooks(rng));
