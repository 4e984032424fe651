import type { BotLevel } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Army } from './army.ts';
import { UNIT_NAMES } from './names.ts';
import { BUDGET, CLASSIC, type Rules } from './rules.ts';
import { BEST_BUDGET, BEST_CLASSIC } from './search/best-armies.ts';
import { allowedBestLineups, parseLineup, hillClimb } from './search/hill-climb.ts';
import { forecast } from './search/forecast.ts';
import { armyOf, bestOf, gearOptions, type Gear, type Lineup } from './search/lineup.ts';
import { noPreference, randomLineup, preferWeapons } from './search/random-lineup.ts';

/** Small, because a player waits for the training. */
const TRAINING_OPPONENTS = 4;
const TRAINING_STEPS = 500;

function bestKnown(rules: Rules, rng: Rng): string | undefined {
  const isPreset = (preset: Rules): boolean => JSON.stringify(preset) === JSON.stringify(rules);
  if (isPreset(CLASSIC)) return BEST_CLASSIC;
  if (!isPreset(BUDGET)) return undefined;
  return rng.pick(BEST_BUDGET.flatMap(([share, army]) => Array<string>(share).fill(army)));
}

/** For custom rules: searches for an army that does well against a few random ones. */
function train(options: Gear[], rules: Rules, rng: Rng): Lineup {
  const opponents = Array.from({ length: TRAINING_OPPONENTS }, () =>
    randomLineup(options, preferWeapons, rules, rng),
  );
  const score = (lineup: Lineup): number =>
    opponents.reduce((sum, opponent) => sum + forecast(lineup, opponent).margin, 0);
  const start = bestOf([...opponents, ...allowedBestLineups(rules)], score);
  return hillClimb(start, { options, rules, rng, steps: TRAINING_STEPS, score });
}

function chooseLineup(rules: Rules, rng: Rng, level: BotLevel): Lineup {
  const options = gearOptions(rules);
  if (level !== 'hard')
    return randomLineup(options, level === 'easy' ? noPreference : preferWeapons, rules, rng);
  const known = bestKnown(rules, rng);
  return (known === undefined ? null : parseLineup(known, rules)) ?? train(options, rules, rng);
}

export function botArmy(rules: Rules, rng: Rng, level: BotLevel): Army {
  const lineup = chooseLineup(rules, rng, level);
  const unused = [...UNIT_NAMES];
  return armyOf(
    lineup,
    lineup.flatMap(() => unused.splice(rng.int(0, unused.length - 1), 1)),
  );
}
