import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from '../../../shared/engine/replay.ts';
import type { Game, Outcome } from '../../../shared/engine/game.ts';
import { requestError } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchLoader } from './match-loader.ts';
import { hasBattle, scriptOf } from './match-state.ts';

function requireResult({ phase, outcome, endedAt }: MatchRecord): {
  outcome: Outcome;
  endedAt: number;
} {
  if (phase === 'aborted')
    throw requestError('ERR_NOT_FOUND', 'this match was called off without a result');
  if (!outcome || endedAt === null)
    throw requestError('ERR_WRONG_PHASE', 'this match has not ended yet');
  return { outcome, endedAt };
}

export async function replayOf(record: MatchRecord, loader: MatchLoader): Promise<Replay> {
  const { outcome, endedAt } = requireResult(record);
  const { loadouts, inputs } = scriptOf(record, await loader.inputsOf(record));
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: record.game,
    gameVersion: record.gameVersion,
    ...(record.relayed && { relayed: true }),
    matchId: record.id,
    endedAt,
    players: record.seats.flatMap((seat) => seat?.name ?? []),
    rules: record.rules,
    seed: record.seed,
    loadouts: hasBattle(record) ? loadouts : null,
    inputs,
    ticks: record.tick,
    concession: record.concession,
    outcome,
  };
}

export function transcriptOf(record: MatchRecord, game: Game): string {
  requireResult(record);
  if (!game.transcript) throw requestError('ERR_NOT_FOUND', `${game.name} has no transcripts`);
  if (!hasBattle(record))
    throw requestError('ERR_NOT_FOUND', 'this match was forfeited before the battle');
  const { loadouts, rules } = scriptOf(record);
  return game.transcript(loadouts, rules, record.tick);
}
