import type { BotLevel, Game } from './game.ts';
import type { Rng } from './rng.ts';
import { bySeat, type BySeat, type Seat } from './seat.ts';
import { Simulation, type LoggedInput, type OnTick, type Script } from './simulation.ts';

/** What a house bot does in the next tick. It sees only what a player in its seat would. */
export function botInputs(
  simulation: Simulation,
  seat: Seat,
  level: BotLevel,
  rng: Rng,
): unknown[] {
  const { game, rules } = simulation;
  const bot = { rules, seat, level };
  const turn = simulation.turn();
  if (turn?.seats.includes(seat)) return [game.turns?.botDecision(turn.offer, rng, bot)];
  const input = game.bot.input?.(simulation.view(seat), rng, bot) ?? null;
  return input === null ? [] : [input];
}

/** Plays a match to its end, with house bots giving any live input and decisions. */
export function selfPlay(
  game: Game,
  script: Omit<Script, 'inputs'>,
  levels: BySeat<BotLevel>,
  botRng: Rng,
  onTick?: OnTick,
): { simulation: Simulation; inputs: LoggedInput[] } {
  const simulation = new Simulation(game, script);
  const inputs: LoggedInput[] = [];
  onTick?.(simulation);
  while (!simulation.outcome()) {
    const moves = bySeat((seat) => {
      const chosen = botInputs(simulation, seat, levels[seat], botRng);
      for (const input of chosen) inputs.push([simulation.tick + 1, seat, input]);
      return chosen;
    });
    simulation.step(moves);
    onTick?.(simulation);
  }
  return { simulation, inputs };
}
