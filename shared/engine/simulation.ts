import type { Game, Outcome, Viewer } from './game.ts';
import type { ErrorInfo } from './result.ts';
import { createRng, type Rng } from './rng.ts';
import { bySeat, type BySeat, type Seat } from './seat.ts';

export type LoggedInput = [tick: number, seat: Seat, input: unknown];

/** Everything that determines a match's result. */
export interface Script {
  rules: unknown;
  loadouts: unknown[];
  seed: string;
  inputs?: readonly LoggedInput[];
}

/** One game in progress. */
export class Simulation {
  tick = 0;
  readonly rules: unknown;
  private state: unknown;
  private readonly rng: Rng;

  constructor(
    readonly game: Game,
    { rules, loadouts, seed }: Script,
  ) {
    this.rules = rules;
    this.rng = createRng(seed);
    this.state = game.start(loadouts, rules, this.rng);
  }

  step(inputs: BySeat<unknown[]> = [[], []]): void {
    if (this.tick >= this.game.maxTicks) {
      throw new Error(`${this.game.name} did not end within ${this.game.maxTicks} ticks`);
    }
    this.state = this.game.step(this.state, inputs, this.rng);
    this.tick += 1;
  }

  outcome(): Outcome | null {
    return this.game.outcome(this.state);
  }

  /** Null unless the game has solo play. */
  outcomeOnLeaving(): Outcome | null {
    return this.game.solo?.outcomeOnLeaving(this.state) ?? null;
  }

  refusal(seat: Seat): ErrorInfo | null {
    return this.game.refusal?.(this.state, seat) ?? null;
  }

  setup(): unknown {
    return this.game.setup(this.state);
  }

  view(viewer: Viewer): unknown {
    return this.game.view(this.state, viewer);
  }
}

/** Called at the start and after each tick. */
export type OnTick = (simulation: Simulation) => void;

/** Runs a script to its end or to a tick. Replays, recovery and verification all use this. */
export function simulate(
  game: Game,
  script: Script,
  lastTick = Infinity,
  onTick?: OnTick,
): Simulation {
  const inputsByTick = new Map<number, BySeat<unknown[]>>();
  for (const [tick, seat, input] of script.inputs ?? []) {
    const inputs = inputsByTick.get(tick) ?? bySeat((): unknown[] => []);
    inputs[seat].push(input);
    inputsByTick.set(tick, inputs);
  }
  const simulation = new Simulation(game, script);
  onTick?.(simulation);
  while (simulation.tick < lastTick && !simulation.outcome()) {
    simulation.step(inputsByTick.get(simulation.tick + 1));
    onTick?.(simulation);
  }
  return simulation;
}
