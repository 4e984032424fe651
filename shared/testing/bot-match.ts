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
  const parse = (input) => game.parseInput?.(input) ?? game.turns.parseDecision(input, rules);
  while (!game.outcome(states.at(-1)) && states.length <= game.maxTicks) {
    const turn = game.turns?.current(states.at(-1));
    const moves = SEATS.map((seat) => {
      const bot = { rules, seat, level: 'normal' };
      const input = turn?.seats.includes(seat)
        ? game.turns.botDecision(turn.offer, botRng, bot)
        : (game.bot.input?.(game.view(states.at(-1), seat), botRng, bot) ?? null);
      if (input !== null) inputs.push([states.length, seat, valueOf(parse(input))]);
      return input === null ? [] : [input];
    });
    states.push(freeze(game.step(states.at(-1), moves, rng)));
  }
  return { states, script: { rules, loadouts, seed, inputs } };
}
