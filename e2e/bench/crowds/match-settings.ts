// The settings and loadouts of a workload's matches. Seeded, so every server gets the same.
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { simulate } from '../../../shared/engine/simulation.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { towers } from '../../../shared/games/towers/game.ts';

const VARIETY = 25;
const MOST_DRAWS = 200_000;

export const battleOf = ({ rules, loadouts }, lastTick = Infinity) =>
  simulate(armies, { rules: armies.presets[rules], loadouts, seed: FIXED_SEED }, lastTick);

function randomSettings(game, rules, tickMs, suits) {
  const rng = createRng(FIXED_SEED);
  const found = [];
  for (let draw = 0; draw < MOST_DRAWS && found.length < VARIETY; draw++) {
    const loadouts = [0, 1].map(() => game.bot.loadout(game.presets[rules], rng, 'easy'));
    const settings = { game: game.id, rules, tickMs, loadouts };
    if (suits(settings)) found.push(settings);
  }
  if (found.length === 0) throw new Error('no battle lasts that long; use fewer --seconds');
  return found;
}

/** Full armies, whose battles outlast the run. */
export const armiesSettings = (tickMs, lastingMs) =>
  randomSettings(
    armies,
    'budget',
    tickMs,
    (settings) =>
      settings.loadouts.every(({ units }) => units.length === 5) &&
      battleOf(settings).tick * tickMs >= lastingMs,
  );

export const towersSettings = (tickMs) => randomSettings(towers, 'standard', tickMs, () => true);
