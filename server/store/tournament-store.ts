import type { SelectQueryBuilder } from 'kysely';
import type { GroupCommit, Write } from './group-commit.ts';
import type { Database, Tables } from './schema.ts';
import { membersOf, type TournamentRecord } from './tournament-record.ts';

type Query = SelectQueryBuilder<Tables, 'tournaments', object>;

export const writeTournament =
  (tournament: TournamentRecord): Write =>
  (db) => {
    const { id, phase, createdAt } = tournament;
    const playerIds = ` ${membersOf(tournament).join(' ')} `;
    const columns = { phase, player_ids: playerIds, record: JSON.stringify(tournament) };
    return db
      .insertInto('tournaments')
      .values({ id, created_at: createdAt, ...columns })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute();
  };

type Stored = Omit<TournamentRecord, 'scoringVersion'> & Partial<TournamentRecord>;

/** The settings that a tournament stored by an earlier release may lack. */
const LATER_TERMS = { minutes: null, together: false, rated: false, startsAt: null };

/** The first release stored no `scoringVersion`. Its unfinished tournaments get the current one. */
function parseRecord(json: string): TournamentRecord {
  const stored = JSON.parse(json) as Stored;
  const terms = { ...LATER_TERMS, ...stored.terms };
  return { scoringVersion: stored.phase === 'finished' ? 1 : 2, ...stored, terms };
}

export class TournamentStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async save(tournament: TournamentRecord): Promise<void> {
    await this.commits.add(writeTournament(tournament));
  }

  async remove(id: string): Promise<void> {
    await this.commits.add((db) => db.deleteFrom('tournaments').where('id', '=', id).execute());
  }

  async find(id: string): Promise<TournamentRecord | undefined> {
    return (await this.read((all) => all.where('id', '=', id)))[0];
  }

  unfinished(): Promise<TournamentRecord[]> {
    return this.read((all) => all.where('phase', '!=', 'finished').orderBy('created_at'));
  }

  /** Those that a player organises or entered, newest first. */
  of(playerId: string, limit?: number): Promise<TournamentRecord[]> {
    return this.read((all) => {
      const theirs = all
        .where('player_ids', 'like', `% ${playerId} %`)
        .orderBy('created_at', 'desc');
      return limit ? theirs.limit(limit) : theirs;
    });
  }

  private async read(narrow: (all: Query) => Query): Promise<TournamentRecord[]> {
    const rows = await narrow(this.db.selectFrom('tournaments')).select('record').execute();
    return rows.map(({ record }) => parseRecord(record));
  }
}
