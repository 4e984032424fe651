import type { GroupCommit } from './group-commit.ts';
import type { Database } from './schema.ts';
import type { EntrantId } from './tournament-record.ts';

export interface PredictionRecord {
  pairingId: string;
  playerId: string;
  /** The player's current name. */
  name: string;
  /** Both sides are kept, since a pairing's sides can change. The prediction then does not count. */
  winner: EntrantId;
  loser: EntrantId;
  madeAt: number;
}

export class PredictionStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async put(tournamentId: string, prediction: PredictionRecord): Promise<void> {
    const { pairingId, playerId, winner, loser, madeAt } = prediction;
    const columns = { winner, loser, made_at: madeAt };
    await this.commits.add((db) =>
      db
        .insertInto('predictions')
        .values({
          tournament_id: tournamentId,
          pairing_id: pairingId,
          player_id: playerId,
          ...columns,
        })
        .onConflict((conflict) =>
          conflict.columns(['tournament_id', 'pairing_id', 'player_id']).doUpdateSet(columns),
        )
        .execute(),
    );
  }

  /** Leaves out those of banned players. */
  of(tournamentId: string): Promise<PredictionRecord[]> {
    return this.db
      .selectFrom('predictions')
      .innerJoin('players', 'players.id', 'predictions.player_id')
      .select([
        'pairing_id as pairingId',
        'player_id as playerId',
        'name',
        'winner',
        'loser',
        'made_at as madeAt',
      ])
      .where('tournament_id', '=', tournamentId)
      .where('is_banned', '=', 0)
      .execute();
  }
}
