import type { BotLevel } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Army } from './army.ts';
import { UNIT_NAMES } from './names.ts';
import { BUDGET, CLASSIC, type Rules } from './rules.ts';
import { BEST_BUDGET, BEST_CLASSIC } from './search/champions.ts';
import { allowedChampions, bestOf, championLineup, climb } from './search/climb.ts';
import { forecast } from './search/forecast.ts';
import { armyOf, everyKit, type Kit, type Lineup } from './search/lineup.ts';
import { anyKit, randomLineup, sensibleKit } from './search/random-lineup.ts';

/** Small, because the server makes everyone wait while it trains. */
const SPARRING_PARTNERS = 4;
const TRAINING_STEPS = 500;

function bestKnown(rules: Rules, rng: Rng): string | undefined {
  const isPreset = (preset: Rules): boolean => JSON.stringify(preset) === JSON.stringify(rules);
  if (isPreset(CLASSIC)) return BEST_CLASSIC;
  if (!isPreset(BUDGET)) return undefined;
  return rng.pick(BEST_BUDGET.flatMap(([share, army]) => Array<string>(share).fill(army)));
}

/** For rules that nobody has studied, it trains against armies of its own making. */
function train(kits: Kit[], rules: Rules, rng: Rng): Lineup {
  const partners = Array.from({ length: SPARRING_PARTNERS }, () =>
    randomLineup(kits, sensibleKit, rules, rng),
  );
  const score = (lineup: Lineup): number =>
    partners.reduce((sum, partner) => sum + forecast(lineup, partner).margin, 0);
  const start = bestOf([...partners, ...allowedChampions(rules)], score);
  return climb(start, { kits, rules, rng, steps: TRAINING_STEPS, score });
}

function chooseLineup(rules: Rules, rng: Rng, level: BotLevel): Lineup {
  const kits = everyKit(rules);
  if (level !== 'hard')
    return randomLineup(kits, level === 'easy' ? anyKit : sensibleKit, rules, rng);
  const known = bestKnown(rules, rng);
  return (known === undefined ? null : championLineup(known, rules)) ?? train(kits, rules, rng);
}

export function botArmy(rules: Rules, rng: Rng, level: BotLevel): Army {
  const lineup = chooseLineup(rules, rng, level);
  const unused = [...UNIT_NAMES];
  return armyOf(
    lineup,
    lineup.flatMap(() => unused.splice(rng.int(0, unused.length - 1), 1)),
  );
}
