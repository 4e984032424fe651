import { createRng, FIXED_SEED } from '../../../engine/rng.ts';
import type { Army } from '../army.ts';
import type { Rules } from '../rules.ts';
import { allowedChampions, bestOf, climb } from './climb.ts';
import { forecast } from './forecast.ts';
import { armyOf, everyKit, lineupOf, type Lineup } from './lineup.ts';
import { randomLineup, sensibleKit } from './random-lineup.ts';

const CLIMBS = 30;
const STEPS_PER_CLIMB = 4000;

/** A legal army that beats the given one, or null if the search finds none. Always the same. */
export function findCounter(enemy: Army, rules: Rules): Army | null {
  const target = lineupOf(enemy, rules);
  const score = (lineup: Lineup): number => forecast(lineup, target).margin;
  const kits = everyKit(rules);
  const rng = createRng(FIXED_SEED);
  for (let count = 0; count < CLIMBS; count++) {
    const fresh = randomLineup(kits, sensibleKit, rules, rng);
    const start = count === 0 ? bestOf([fresh, ...allowedChampions(rules)], score) : fresh;
    const found = climb(start, { kits, rules, rng, steps: STEPS_PER_CLIMB, score });
    if (score(found) > 0) return armyOf(found);
  }
  return null;
}
