import { BOT_LEVELS } from '../engine/game.ts';
import { createRng } from '../engine/rng.ts';
import { SEATS } from '../engine/seat.ts';
import { valueOf } from './results.ts';

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** Plays bot against bot. Every state is frozen, so a game that changes one throws. */
export function playBotMatch(game, rules, seed) {
  const botRng = createRng([...seed].reverse().join(''));
  const rng = createRng(seed);
  const loadouts = freeze(
    SEATS.map(() => game.bot.loadout(rules, botRng, botRng.pick(BOT_LEVELS))),
  );
  const states = [freeze(game.start(loadouts, freeze(rules), rng))];
  const inputs = [];
  while (!game.outcome(states.at(-1)) && states.length <= game.maxTicks) {
    const moves = SEATS.map((seat) => {
      const turn = { rules, seat, level: 'normal' };
      const input = game.bot.input?.(game.view(states.at(-1), seat), botRng, turn) ?? null;
      if (input !== null) inputs.push([states.length, seat, valueOf(game.parseInput(input))]);
      return input === null ? [] : [input];
    });
    states.push(freeze(game.step(states.at(-1), moves, rng)));
  }
  return { states, script: { rules, loadouts, seed, inputs } };
}
