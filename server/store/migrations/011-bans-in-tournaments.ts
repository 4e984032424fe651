import type { Kysely } from 'kysely';

interface Tables {
  players: { id: string; is_banned: number };
  tournaments: { id: string; record: string };
}

interface Tournament {
  phase: string;
  entrants: { playerId: string; isBanned?: boolean; isNameHidden?: boolean }[];
}

/** The first release did not record bans in tournaments. Finished ones keep their standings. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const players = await db.selectFrom('players').select('id').where('is_banned', '=', 1).execute();
  const bannedIds = new Set(players.map(({ id }) => id));
  if (bannedIds.size === 0) return;
  // One at a time, since a record can be large.
  for (const { id } of await db.selectFrom('tournaments').select('id').execute()) {
    const { record } = await db
      .selectFrom('tournaments')
      .select('record')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const tournament = JSON.parse(record) as Tournament;
    const banned = tournament.entrants.filter(({ playerId }) => bannedIds.has(playerId));
    if (banned.length === 0) continue;
    for (const entrant of banned)
      entrant[tournament.phase === 'finished' ? 'isNameHidden' : 'isBanned'] = true;
    await db
      .updateTable('tournaments')
      .set({ record: JSON.stringify(tournament) })
      .where('id', '=', id)
      .execute();
  }
}
