import type { Game } from '../../../shared/engine/game.ts';
import {
  HIGH_SCORE_TABLE_LENGTH,
  RANKED_SCORES,
  type HighScores,
  type ScorePlace,
} from '../../../shared/protocol/profile.ts';
import { forPrograms } from '../../../shared/text/message.ts';
import { requestError } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { Database } from '../../store/schema.ts';
import { ScoreStore } from '../../store/score-store.ts';

const scoreOf = ({ outcome }: MatchRecord): number => outcome?.scores?.[0] ?? 0;

/** A slower pace or changed rules would make it easier, and private matches appear in no list. */
function countsForHighScores(match: MatchRecord): boolean {
  const { solo, rules, tickMs, invite } = match;
  return (
    solo && rules.name !== 'custom' && tickMs === null && invite === null && scoreOf(match) > 0
  );
}

export async function recordHighScore(transaction: Database, match: MatchRecord): Promise<void> {
  // A match is saved again when it gets a rematch. Its score was recorded before, and may be deleted.
  if (countsForHighScores(match) && match.rematchId === null) {
    await new ScoreStore(transaction).add(match, scoreOf(match));
  }
}

export async function highScores(store: ScoreStore, game: Game): Promise<HighScores> {
  if (!game.solo) throw requestError('ERR_NOT_FOUND', forPrograms(`${game.name} has no solo play`));
  const best = await store.best(game.id, game.competitivePreset, HIGH_SCORE_TABLE_LENGTH);
  const scores = best.flatMap(({ match, name }, index) => {
    const { id, seats, outcome, tick, endedAt } = match;
    if (!seats[0] || !outcome) return [];
    return {
      rank: index + 1,
      matchId: id,
      playerId: seats[0].playerId,
      name,
      outcome,
      ticks: tick,
      endedAt: endedAt ?? 0,
    };
  });
  return { game: game.id, rules: game.competitivePreset, scores };
}

/** By match id, for those of one player's matches that count in this game's table. */
export async function placesOf(
  store: ScoreStore,
  { id: game, competitivePreset }: Game,
  matches: MatchRecord[],
): Promise<[string, ScorePlace][]> {
  const counted = matches.filter(
    (match) =>
      match.game === game && match.rules.name === competitivePreset && countsForHighScores(match),
  );
  const playerId = counted[0]?.seats[0]?.playerId;
  if (playerId === undefined) return [];
  const personalBest = await store.personalBest(game, competitivePreset, playerId);
  if (personalBest === null) return [];
  const ranking = await store.bestIds(game, competitivePreset, RANKED_SCORES);
  return counted.map(({ id }) => [
    id,
    { rank: ranking.includes(id) ? ranking.indexOf(id) + 1 : null, personalBest },
  ]);
}
