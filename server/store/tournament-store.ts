import type { SelectQueryBuilder } from 'kysely';
import { DELETED_PLAYER } from '../../shared/protocol/profile.ts';
import type { Cursor } from '../lib/cursor.ts';
import { mapInSlices } from '../lib/time-slices.ts';
import type { GroupCommit, Write } from './group-commit.ts';
import { readHeartbeat, writeHeartbeat } from './heartbeat.ts';
import type { Database, Tables } from './schema.ts';
import { participantsOf, playedAtOf, type TournamentRecord } from './tournament-record.ts';

type Query = SelectQueryBuilder<Tables, 'tournaments', object>;

/** With a heartbeat, since there has been none while no tournament was running. */
export const writeTournament =
  (tournament: TournamentRecord): Write =>
  async (db) => {
    const { id, phase, terms, createdAt } = tournament;
    const columns = {
      phase,
      player_ids: ` ${participantsOf(tournament).join(' ')} `,
      record: JSON.stringify(tournament),
      played_at: playedAtOf(tournament),
      is_listed: Number(phase === 'finished' && !terms.private),
      season_id: terms.seasonId,
    };
    await writeHeartbeat(db);
    await db
      .insertInto('tournaments')
      .values({ id, created_at: createdAt, ...columns })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute();
  };

type Stored = Omit<TournamentRecord, 'scoringVersion'> & Partial<TournamentRecord>;

/** The settings that a tournament stored by an earlier release may lack. */
const LATER_TERMS = {
  minutes: null,
  together: false,
  rated: false,
  startsAt: null,
  seasonId: null,
  language: null,
};

/** The first release stored no `scoringVersion`. Its unfinished tournaments get the current one. */
function parseRecord(json: string): TournamentRecord {
  const stored = JSON.parse(json) as Stored;
  const terms = { ...LATER_TERMS, ...stored.terms };
  return { scoringVersion: stored.phase === 'finished' ? 1 : 2, ...stored, terms };
}

const newest = (all: Query, limit: number): Query =>
  all.orderBy('played_at', 'desc').orderBy('id', 'desc').limit(limit);

export class TournamentStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async save(tournament: TournamentRecord): Promise<void> {
    await this.commits.add(writeTournament(tournament));
  }

  async heartbeat(): Promise<void> {
    await this.commits.add(writeHeartbeat);
  }

  async lastHeartbeat(): Promise<number | undefined> {
    return (await readHeartbeat(this.db, 'tournaments')) ?? readHeartbeat(this.db, 'main');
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

  /** Oldest first. */
  idsOfSeason(seasonId: string): Promise<string[]> {
    return this.readIds((all) =>
      all.where('season_id', '=', seasonId).orderBy('played_at').orderBy('id'),
    );
  }

  /** The finished ones that a player organised or entered, newest first. */
  finishedIdsOf(playerId: string, limit: number): Promise<string[]> {
    return this.readIds((all) =>
      newest(all, limit)
        .where('phase', '=', 'finished')
        .where('player_ids', 'like', `% ${playerId} %`),
    );
  }

  /** The finished public ones, newest first. */
  listedIds(limit: number, before?: Cursor): Promise<string[]> {
    return this.readIds((all) => {
      const listed = newest(all, limit).where('is_listed', '=', 1);
      return before
        ? listed.where((eb) =>
            eb(eb.refTuple('played_at', 'id'), '<', eb.tuple(before.time, before.id)),
          )
        : listed;
    });
  }

  /** Takes these players' names out of the tournament's matches. */
  async anonymiseSeats(tournamentId: string, playerIds: string[]): Promise<void> {
    await this.commits.add((db) =>
      db
        .updateTable('seats')
        .set({ name: DELETED_PLAYER.name })
        .where('player_id', 'in', playerIds)
        .where((eb) =>
          eb.exists(
            eb
              .selectFrom('matches')
              .select('id')
              .whereRef('matches.id', '=', 'seats.match_id')
              .where('tournament_id', '=', tournamentId),
          ),
        )
        .execute(),
    );
  }

  private async readIds(narrow: (all: Query) => Query): Promise<string[]> {
    const rows = await narrow(this.db.selectFrom('tournaments')).select('id').execute();
    return rows.map(({ id }) => id);
  }

  private async read(narrow: (all: Query) => Query): Promise<TournamentRecord[]> {
    const rows = await narrow(this.db.selectFrom('tournaments')).select('record').execute();
    // Each can have hundreds of kilobytes.
    return mapInSlices(rows, ({ record }) => parseRecord(record));
  }
}
