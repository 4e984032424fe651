import type { Game } from '../../../shared/engine/game.ts';
import type { HighScores, Leaderboard, Standing } from '../../../shared/protocol/profile.ts';
import type { RatingStore } from '../../store/rating-store.ts';
import { standingOf, UNRATED } from './glicko.ts';
import type { ScoreStore } from '../../store/score-store.ts';
import { highScores } from './high-scores.ts';

const LEADERBOARD_LENGTH = 100;

export class Ratings {
  constructor(
    private readonly store: RatingStore,
    private readonly scores: ScoreStore,
  ) {}

  highScores(game: Game): Promise<HighScores> {
    return highScores(this.scores, game);
  }

  async standing(playerId: string, game: string): Promise<Standing | null> {
    const record = await this.store.find(playerId, game);
    return record ? standingOf(record, Date.now()) : null;
  }

  /** Every player has one, even before their first match. */
  async rating(playerId: string, game: string): Promise<number> {
    return ((await this.store.find(playerId, game)) ?? UNRATED).rating;
  }

  /** Provisional ratings come last, or one lucky win would top the table. */
  async leaderboard({ id: game, competitivePreset }: Game): Promise<Leaderboard> {
    const now = Date.now();
    const wanted = LEADERBOARD_LENGTH + 1;
    const settled = await this.store.best(game, 'settled', now, wanted);
    const best = [
      ...settled,
      ...(await this.store.best(game, 'provisional', now, wanted - settled.length)),
    ];
    const players = best.slice(0, LEADERBOARD_LENGTH).map(({ id, name, ...record }, index) => ({
      rank: index + 1,
      id,
      name,
      ...standingOf(record, now),
    }));
    return { game, rules: competitivePreset, players, hasMore: best.length > players.length };
  }
}
