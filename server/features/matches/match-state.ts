import type { Game } from '../../../shared/engine/game.ts';
import { fail, type Result } from '../../../shared/engine/result.ts';
import { bySeat, SEATS, type Seat } from '../../../shared/engine/seat.ts';
import {
  simulateByTick,
  Simulation,
  type LoggedInput,
  type Script,
} from '../../../shared/engine/simulation.ts';
import { forPrograms } from '../../../shared/text/message.ts';
import { shardOf } from '../../lib/shards.ts';
import { runInSlices } from '../../lib/time-slices.ts';
import type { FinalView } from '../../store/archive-store.ts';
import type { Ticks } from '../../store/checkpoint-store.ts';
import type { TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { CommandContext } from './commands.ts';
import { InputBuffer, inputsBySeat } from './input-buffer.ts';
import { isPausedBattle } from './seats.ts';

const START_COUNTDOWN_SECONDS = 3;
/** Only programs play with shorter ticks than this, so countdowns shrink in proportion. */
const HUMAN_TICK_MS = 100;

/** A match in memory: its stored record, and what is derived from it. */
export interface MatchState {
  record: MatchRecord;
  game: Game;
  /** Null where there is no battle, or a `final` view in its place. */
  simulation: Simulation | null;
  /** Only for a finished battle that was read from the database. */
  final?: FinalView;
  /** Null unless a battle takes input from its seats right now. */
  inputBuffer: InputBuffer | null;
  /** What the game's code threw while this state was made. The match must then be aborted. */
  error?: unknown;
}

export const hasBattle = ({ phase, concession }: MatchRecord): boolean =>
  phase === 'running' || (phase === 'finished' && concession?.reason !== 'forfeit');

export const hasInputs = (game: Game): boolean => 'parseInput' in game || 'turns' in game;

export function contextOf(record: MatchRecord, state?: MatchState): CommandContext {
  const { simulation: battle, inputBuffer } = state ?? {};
  const turn = battle?.turn();
  return {
    now: Date.now(),
    tick: battle?.tick ?? 0,
    outcome: battle?.outcome() ?? null,
    outcomeOnLeaving: record.solo ? battle?.outcomeOnLeaving() : null,
    inputSeats: inputBuffer ? SEATS.filter((seat) => inputBuffer.receipt(seat).seq !== null) : [],
    turn: turn && { ...turn, defaults: bySeat((seat) => battle?.defaultDecision(seat)) },
  };
}

/** Parses a decision, and checks it against the turn at which the battle stands, if any. */
export function checkedDecision(
  { record, game, simulation }: Omit<MatchState, 'inputBuffer'>,
  seat: Seat,
  raw: unknown,
): Result<unknown> {
  const parsed = parseDecision(record, game, raw);
  const error = parsed.ok && simulation?.checkDecision(seat, parsed.value);
  return error ? { ok: false, error } : parsed;
}

export const parseDecision = ({ rules }: MatchRecord, game: Game, raw: unknown): Result<unknown> =>
  game.turns?.parseDecision(raw, rules.values) ??
  fail('ERR_WRONG_PHASE', forPrograms(`${game.name} has no turns`));

/** If `record` ends the turn at which the battle stands: the tick that plays its decisions. */
export function decisionsIn(record: MatchRecord, battle?: Simulation | null): TickRecord | null {
  const turn = battle?.turn();
  if (!battle || !turn || record.tick <= battle.tick) return null;
  return {
    tick: record.tick,
    inputs: turn.seats.map((seat) => [seat, turn.number, record.seats[seat]?.decision]),
  };
}

export const scriptOf = (
  { rules, seats, seed }: MatchRecord,
  played: TickRecord[] = [],
): Script & { inputs: LoggedInput[] } => ({
  rules: rules.values,
  loadouts: seats.flatMap((seat) => (seat ? [seat.loadout] : [])),
  seed,
  inputs: played.flatMap(({ tick, inputs }) =>
    inputs.map(([seat, , input]): LoggedInput => [tick, seat, input]),
  ),
});

export const countdownMs = (seconds: number, { tickMs }: Pick<MatchRecord, 'tickMs'>): number =>
  Math.round(seconds * 1000 * Math.min(1, (tickMs ?? Infinity) / HUMAN_TICK_MS));

/** When a battle with live input gets its first tick, if it begins or is unpaused now. */
const startTimeOf = (record: MatchRecord): number =>
  Date.now() + countdownMs(START_COUNTDOWN_SECONDS, record);

/** For a battle that begins now, or is recovered. */
function createInputBuffer(
  record: MatchRecord,
  simulation: Simulation | null,
  played: TickRecord[],
): InputBuffer | null {
  if (!simulation?.game.parseInput || record.relayed) return null;
  const inputBuffer = new InputBuffer(simulation, record.seats, played);
  inputBuffer.resumeAt = startTimeOf(record);
  return inputBuffer;
}

/**
 * An unfinished match that was read with the inputs `played`. Its battle is simulated up to the
 * record's tick, or its last input if that is later, in slices, so that other battles keep ticking.
 */
export async function recoveredState(
  record: MatchRecord,
  game: Game,
  played: TickRecord[],
): Promise<MatchState> {
  const state: MatchState = { record, game, simulation: null, inputBuffer: null };
  if (!hasBattle(record)) return state;
  try {
    const lastTick = Math.max(record.tick, played.at(-1)?.tick ?? 0);
    const simulation = await runInSlices(simulateByTick(game, scriptOf(record, played), lastTick));
    return { ...state, simulation, inputBuffer: createInputBuffer(record, simulation, played) };
  } catch (error) {
    return { ...state, error };
  }
}

/** The state of a record that has just been stored. */
export function nextState(record: MatchRecord, game: Game, before: MatchState | null): MatchState {
  if (before?.final) return { ...before, record };
  const state: MatchState = { record, game, simulation: null, inputBuffer: null };
  try {
    if (hasBattle(record)) {
      state.simulation = before?.simulation ?? new Simulation(game, scriptOf(record));
      const decisions = decisionsIn(record, state.simulation);
      if (decisions) state.simulation.step(inputsBySeat(decisions.inputs));
    }
    if (record.phase === 'running') {
      state.inputBuffer = before?.inputBuffer ?? createInputBuffer(record, state.simulation, []);
      if (state.inputBuffer && before && isPausedBattle(before.record))
        state.inputBuffer.resumeAt = startTimeOf(record);
      // Its tournament has counted down already.
      if (state.inputBuffer && before?.record.startGate) state.inputBuffer.resumeAt = 0;
    }
  } catch (error) {
    state.error = error;
  }
  return state;
}

/** For a checkpoint: the shards of these matches, each with the ticks of its battles that are playing. */
export function ticksByShard(states: MatchState[]): Map<number, Ticks> {
  const byShard = new Map<number, Ticks>();
  for (const { record, simulation, inputBuffer } of states) {
    const shard = shardOf(record.id);
    const ticks = byShard.get(shard) ?? [];
    const resumeAt = inputBuffer?.resumeAt ?? 0;
    const countdown: [number?] = resumeAt > Date.now() ? [resumeAt] : [];
    if (simulation && record.turn === null) ticks.push([record.id, simulation.tick, ...countdown]);
    byShard.set(shard, ticks);
  }
  return byShard;
}
