import type { Game } from '../../../shared/engine/game.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { requestError } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { finishedBattle, replayJson, type FinishedRecord } from './finished-battle.ts';
import type { MatchLoader } from './match-loader.ts';
import { hasBattle } from './match-state.ts';

/** A replay with fewer characters of inputs is built in under a millisecond, and needs no worker. */
const HEAVY_INPUTS_LENGTH = 20_000;

function requireResult(record: MatchRecord): asserts record is FinishedRecord {
  if (record.phase === 'aborted')
    throw requestError(
      'ERR_NOT_FOUND',
      message('match.calledOff', 'this match was called off without a result'),
    );
  if (!record.outcome || record.endedAt === null)
    throw requestError(
      'ERR_WRONG_PHASE',
      message('match.notEnded', 'this match has not ended yet'),
    );
}

export async function replayOf(record: MatchRecord, loader: MatchLoader): Promise<string> {
  requireResult(record);
  const inputs = await loader.inputsJson(record);
  return inputs.length < HEAVY_INPUTS_LENGTH
    ? replayJson(record, inputs)
    : finishedBattle.run('replayJson', [record, inputs], { priority: 'background' });
}

export async function transcriptOf(record: MatchRecord, game: Game): Promise<string> {
  requireResult(record);
  if (!game.transcript)
    throw requestError('ERR_NOT_FOUND', forPrograms(`${game.name} has no transcripts`));
  if (!hasBattle(record))
    throw requestError(
      'ERR_NOT_FOUND',
      message('match.forfeitedBeforeBattle', 'this match was forfeited before the battle'),
    );
  return finishedBattle.run('transcriptText', [game, record], { priority: 'background' });
}
