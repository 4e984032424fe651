import type { GroupCommit } from './group-commit.ts';
import type { Database } from './schema.ts';
import type { SeasonRecord } from './season-record.ts';

const parseRecord = ({ record }: { record: string }): SeasonRecord =>
  JSON.parse(record) as SeasonRecord;

const playersIn = ({ organiserIds, members, requests }: SeasonRecord): string[] => [
  ...organiserIds,
  ...members.flatMap(({ playerIds, formerPlayerIds }) => [...playerIds, ...formerPlayerIds]),
  ...requests.map(({ playerId }) => playerId),
];

export class SeasonStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async save(season: SeasonRecord): Promise<void> {
    const columns = {
      player_ids: ` ${playersIn(season).join(' ')} `,
      record: JSON.stringify(season),
    };
    await this.commits.add((db) =>
      db
        .insertInto('seasons')
        .values({ id: season.id, created_at: season.createdAt, ...columns })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
        .execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.commits.add((db) => db.deleteFrom('seasons').where('id', '=', id).execute());
  }

  async find(id: string): Promise<SeasonRecord | undefined> {
    const row = await this.db
      .selectFrom('seasons')
      .select('record')
      .where('id', '=', id)
      .executeTakeFirst();
    return row && parseRecord(row);
  }

  /** Those that hold anything of a player, newest first. */
  async of(playerId: string, limit?: number): Promise<SeasonRecord[]> {
    const theirs = this.db
      .selectFrom('seasons')
      .select('record')
      .where('player_ids', 'like', `% ${playerId} %`)
      .orderBy('created_at', 'desc');
    const rows = await (limit ? theirs.limit(limit) : theirs).execute();
    return rows.map(parseRecord);
  }
}
