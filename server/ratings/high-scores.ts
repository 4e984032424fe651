import type { Game } from '../../shared/engine/game.ts';
import type { HighScores } from '../../shared/protocol/profile.ts';
import { refusal } from '../refusal.ts';
import type { MatchRecord } from '../store/match-record.ts';
import type { Database } from '../store/schema.ts';
import { ScoreStore } from '../store/score-store.ts';

const TABLE_LENGTH = 10;

/** A slower pace or other rules would make it easy, and a private match appears in no list. */
export async function enterScore(transaction: Database, match: MatchRecord): Promise<void> {
  const { solo, outcome, rules, tickMs, invite, rematchId } = match;
  const score = outcome?.scores?.[0] ?? 0;
  const competes = solo && rules.name !== 'custom' && tickMs === null && invite === null;
  // With a rematch it ended earlier, and may have been deleted since.
  if (competes && score > 0 && rematchId === null) {
    await new ScoreStore(transaction).add(match, score);
  }
}

/** By score, then by fewer ticks, then by who was first. */
export async function highScores(store: ScoreStore, game: Game): Promise<HighScores> {
  if (!game.solo) throw refusal('ERR_NOT_FOUND', `${game.name} has no solo play`);
  const best = await store.best(game.id, game.competitivePreset, TABLE_LENGTH);
  const scores = best.flatMap(({ id, seats: [seat], outcome, tick, endedAt }, index) => {
    if (!seat || !outcome) return [];
    const { playerId, name } = seat;
    return {
      rank: index + 1,
      matchId: id,
      playerId,
      name,
      outcome,
      ticks: tick,
      endedAt: endedAt ?? 0,
    };
  });
  return { game: game.id, rules: game.competitivePreset, scores };
}
