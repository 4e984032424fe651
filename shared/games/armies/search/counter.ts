import { createRng, FIXED_SEED } from '../../../engine/rng.ts';
import type { Army } from '../army.ts';
import type { Rules } from '../rules.ts';
import { allowedBestLineups, hillClimb } from './hill-climb.ts';
import { forecast } from './forecast.ts';
import { armyOf, bestOf, gearOptions, lineupOf, type Lineup } from './lineup.ts';
import { randomLineup, preferWeapons } from './random-lineup.ts';

const RESTARTS = 30;
const STEPS_PER_RESTART = 4000;

/** A legal army that beats the given one, or null if the search finds none. Deterministic. */
export function findCounter(enemy: Army, rules: Rules): Army | null {
  const target = lineupOf(enemy, rules);
  const score = (lineup: Lineup): number => forecast(lineup, target).margin;
  const options = gearOptions(rules);
  const rng = createRng(FIXED_SEED);
  for (let count = 0; count < RESTARTS; count++) {
    const fresh = randomLineup(options, preferWeapons, rules, rng);
    const start = count === 0 ? bestOf([fresh, ...allowedBestLineups(rules)], score) : fresh;
    const found = hillClimb(start, { options, rules, rng, steps: STEPS_PER_RESTART, score });
    if (score(found) > 0) return armyOf(found);
  }
  return null;
}
