import { message } from '../text/message.ts';
import type { Game, Outcome, Turn, Viewer } from './game.ts';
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
    this.state = this.game.step(this.state, this.withDefaults(inputs), this.rng);
    this.tick += 1;
  }

  /** The game's own delay before the next tick. */
  nextTickMs(): number {
    return this.game.tickMs(this.tick + 1, this.state);
  }

  /** The turn that the next tick ends, or null. */
  turn(): Turn | null {
    return this.game.turns?.current(this.state) ?? null;
  }

  /** Why a seat may not make this parsed decision now, or null. */
  checkDecision(seat: Seat, decision: unknown): ErrorInfo | null {
    const { turns } = this.game;
    return turns && this.turn()?.seats.includes(seat)
      ? turns.checkDecision(decision, this.state, seat)
      : {
          code: 'ERR_WRONG_PHASE',
          ...message('games.nothingToDecide', 'this seat has nothing to decide now'),
        };
  }

  /** Null for a seat that has nothing to decide now. */
  defaultDecision(seat: Seat): unknown {
    const isAsked = this.turn()?.seats.includes(seat);
    return isAsked ? this.game.turns?.defaultDecision(this.state, seat) : null;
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

  /** In a turn, each of its seats gets exactly one input: its last, or else the default. */
  private withDefaults(inputs: BySeat<unknown[]>): BySeat<unknown[]> {
    const turn = this.turn();
    if (!turn) return inputs;
    return bySeat((seat) =>
      turn.seats.includes(seat) ? [inputs[seat].at(-1) ?? this.defaultDecision(seat)] : [],
    );
  }
}

/** Called at the start and after each tick. */
export type OnTick = (simulation: Simulation) => void;

/** Runs a script to its end or to a tick. It yields at the start and after each tick. */
export function* simulateByTick(
  game: Game,
  script: Script,
  lastTick: number,
): Generator<Simulation, Simulation> {
  const inputsByTick = new Map<number, BySeat<unknown[]>>();
  for (const [tick, seat, input] of script.inputs ?? []) {
    const inputs = inputsByTick.get(tick) ?? bySeat((): unknown[] => []);
    inputs[seat].push(input);
    inputsByTick.set(tick, inputs);
  }
  const simulation = new Simulation(game, script);
  yield simulation;
  while (simulation.tick < lastTick && !simulation.outcome()) {
    simulation.step(inputsByTick.get(simulation.tick + 1));
    yield simulation;
  }
  return simulation;
}

/** The same without a pause. Replays, recovery and verification all use one of these two. */
export function simulate(
  game: Game,
  script: Script,
  lastTick = Infinity,
  onTick?: OnTick,
): Simulation {
  const ticks = simulateByTick(game, script, lastTick);
  let step = ticks.next();
  for (; !step.done; step = ticks.next()) onTick?.(step.value);
  return step.value;
}
