import { Migrator, type Migration } from 'kysely';
import { PlainError } from '../../lib/plain-error.ts';
import type { Database } from '../schema.ts';
import * as playersAndMatches from './001-players-and-matches.ts';
import * as community from './002-community.ts';
import * as tournaments from './003-tournaments.ts';
import * as moderationAndIndexes from './004-moderation-and-indexes.ts';
import * as liveInput from './005-live-input.ts';
import * as soloPlay from './006-solo-play.ts';
import * as lease from './007-lease.ts';
import * as checkpoint from './008-checkpoint.ts';
import * as drafts from './009-drafts.ts';
import * as chatByTime from './010-chat-by-time.ts';
import * as bansInTournaments from './011-bans-in-tournaments.ts';
import * as turns from './012-turns.ts';
import * as puzzles from './013-puzzles.ts';
import * as tournamentShow from './014-tournament-show.ts';
import * as seasons from './015-seasons.ts';
import * as shards from './016-shards.ts';
import * as finishedMatches from './017-finished-matches.ts';

/** A released migration is never edited: a change is a new entry. */
const MIGRATIONS: Record<string, Migration> = {
  '001-players-and-matches': playersAndMatches,
  '002-community': community,
  '003-tournaments': tournaments,
  '004-moderation-and-indexes': moderationAndIndexes,
  '005-live-input': liveInput,
  '006-solo-play': soloPlay,
  '007-lease': lease,
  '008-checkpoint': checkpoint,
  '009-drafts': drafts,
  '010-chat-by-time': chatByTime,
  '011-bans-in-tournaments': bansInTournaments,
  '012-turns': turns,
  '013-puzzles': puzzles,
  '014-tournament-show': tournamentShow,
  '015-seasons': seasons,
  '016-shards': shards,
  '017-finished-matches': finishedMatches,
};

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new PlainError('a newer Muster wrote it');
  }
  throw error instanceof Error ? error : new Error('a migration failed', { cause: error });
}
