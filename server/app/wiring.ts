import type { LeaderServices, NodeFeatures, Settings } from '../api/services.ts';
import { broadcastMatches } from '../api/socket/broadcasts/matches.ts';
import type { Emitter } from '../api/socket/rooms.ts';
import {
  createMatchServices,
  MatchLoader,
  MatchShards,
  withDrafts,
  type IndexQueries,
  type MatchHosts,
  type MatchServices,
} from '../features/matches/index.ts';
import { Profiles, rateMatches, Ratings, recordHighScore } from '../features/ratings/index.ts';
import { ArchiveStore } from '../store/archive-store.ts';
import { CheckpointStore } from '../store/checkpoint-store.ts';
import { DraftStore } from '../store/draft-store.ts';
import type { GroupCommit } from '../store/group-commit.ts';
import { HistoryStore } from '../store/history-store.ts';
import { InputStore } from '../store/input-store.ts';
import { MatchStore } from '../store/match-store.ts';
import { RatingStore } from '../store/rating-store.ts';
import type { Database } from '../store/schema.ts';
import { ScoreStore } from '../store/score-store.ts';
import { observeMatches } from './observe.ts';

// Creates what every node has. `leader.ts` creates the rest.

export interface Context extends Settings {
  db: Database;
  commits: GroupCommit;
}

export function createMatchLoader({ db, commits, games, log }: Context): MatchLoader {
  const store = new MatchStore(db, commits, [withDrafts, rateMatches], recordHighScore);
  return new MatchLoader(store, new InputStore(commits), new ArchiveStore(db, commits), games, log);
}

export function createMatchShards(context: Context, io: Emitter): MatchShards {
  const shards = new MatchShards({
    ...context,
    loader: createMatchLoader(context),
    checkpoints: new CheckpointStore(context.db, context.commits),
  });
  broadcastMatches(io, shards.events);
  observeMatches(shards.events, context);
  return shards;
}

export function wireMatchServices(
  context: Context,
  hosts: MatchHosts,
  index: IndexQueries,
): MatchServices {
  const { db, commits } = context;
  return createMatchServices({
    ...{ ...context, hosts, index },
    loader: createMatchLoader(context),
    history: new HistoryStore(db),
    draftStore: new DraftStore(db, commits),
  });
}

export function createNodeFeatures(
  { db, games }: Context,
  { players, puzzleAttempts }: LeaderServices,
  matchServices: MatchServices,
): NodeFeatures {
  const [history, scores] = [new HistoryStore(db), new ScoreStore(db)];
  const ratings = new Ratings(new RatingStore(db), scores);
  const profiles = new Profiles(players, ratings, history, scores, games, puzzleAttempts);
  return { ...matchServices, ratings, profiles };
}
