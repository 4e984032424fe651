// What the matches of a workload play. Seeded, so every contender gets the same.
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { simulate } from '../../../shared/engine/simulation.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { towers } from '../../../shared/games/towers/game.ts';

const VARIETY = 25;
const MOST_DRAWS = 200_000;

export const battleOf = ({ rules, loadouts }, lastTick = Infinity) =>
  simulate(armies, { rules: armies.presets[rules], loadouts, seed: FIXED_SEED }, lastTick);

function drawTerms(game, rules, tickMs, suits) {
  const rng = createRng(FIXED_SEED);
  const found = [];
  for (let draw = 0; draw < MOST_DRAWS && found.length < VARIETY; draw++) {
    const loadouts = [0, 1].map(() => game.bot.loadout(game.presets[rules], rng, 'easy'));
    const terms = { game: game.id, rules, tickMs, loadouts };
    if (suits(terms)) found.push(terms);
  }
  if (found.length === 0) throw new Error('no battle lasts that long; use fewer --seconds');
  return found;
}

/** Full armies, whose battles outlast the run. */
export const armiesTerms = (tickMs, lastingMs) =>
  drawTerms(
    armies,
    'budget',
    tickMs,
    (terms) =>
      terms.loadouts.every(({ units }) => units.length === 5) &&
      battleOf(terms).tick * tickMs >= lastingMs,
  );

export const towersTerms = (tickMs) => drawTerms(towers, 'standard', tickMs, () => true);
