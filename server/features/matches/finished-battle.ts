// The work on a finished match that grows with its length. Its inputs come as the stored JSON.
import type { Game, Outcome } from '../../../shared/engine/game.ts';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from '../../../shared/engine/replay.ts';
import { simulate, type Simulation } from '../../../shared/engine/simulation.ts';
import { WorkerModule } from '../../lib/worker-pool.ts';
import { writeFinalView, type FinalView } from '../../store/archive-store.ts';
import type { Write } from '../../store/group-commit.ts';
import { parseInputs } from '../../store/input-json.ts';
import type { TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { hasBattle, scriptOf } from './match-state.ts';

export type FinishedRecord = MatchRecord & { outcome: Outcome; endedAt: number };

/** A match may have ended while one more tick's inputs were being stored. Those never counted. */
export const playedIn = (
  { phase, tick: lastTick }: MatchRecord,
  inputsJson: string,
): TickRecord[] =>
  parseInputs(inputsJson).filter(({ tick }) => phase === 'running' || tick <= lastTick);

const finalViewOf = (simulation: Simulation): FinalView => ({
  setup: simulation.setup(),
  tick: simulation.tick,
  view: simulation.view('all'),
});

/** If `record` finishes the battle: the write that lets it be opened without being run again. */
export function finalViewWrite(record: MatchRecord, battle?: Simulation | null): Write | undefined {
  if (record.phase !== 'finished' || !battle) return undefined;
  try {
    return writeFinalView(record.id, finalViewOf(battle));
  } catch {
    // The result must be stored all the same. The game throws again when the result is announced.
    return undefined;
  }
}

export const simulateFinalView = (game: Game, record: MatchRecord, inputsJson: string): FinalView =>
  finalViewOf(simulate(game, scriptOf(record, playedIn(record, inputsJson)), record.tick));

export function replayJson(record: FinishedRecord, inputsJson: string): string {
  const { loadouts, inputs } = scriptOf(record, playedIn(record, inputsJson));
  return JSON.stringify({
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: record.game,
    gameVersion: record.gameVersion,
    ...(record.relayed && { relayed: true }),
    matchId: record.id,
    endedAt: record.endedAt,
    players: record.seats.flatMap((seat) => seat?.name ?? []),
    rules: record.rules,
    seed: record.seed,
    loadouts: hasBattle(record) ? loadouts : null,
    inputs,
    ticks: record.tick,
    concession: record.concession,
    outcome: record.outcome,
  } satisfies Replay);
}

export function transcriptText(game: Game, record: MatchRecord): string {
  const { loadouts, rules } = scriptOf(record);
  return game.transcript?.(loadouts, rules, record.tick) ?? '';
}

export const finishedBattle = new WorkerModule('server/features/matches/finished-battle', {
  simulateFinalView,
  replayJson,
  transcriptText,
});
