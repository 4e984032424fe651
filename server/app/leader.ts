import type { NodeLoad } from '../../shared/protocol/operator.ts';
import { createAllowances } from '../api/http/rate-limit.ts';
import type { LeaderFeatures, LeaderServices } from '../api/services.ts';
import { Connections } from '../api/socket/connections.ts';
import type { Broadcaster } from '../api/socket/rooms.ts';
import { Chat } from '../features/chat/index.ts';
import { LobbyFeed } from '../features/lobby/index.ts';
import {
  startCompacting,
  MatchIndex,
  type MatchHosts,
  type MatchServices,
} from '../features/matches/index.ts';
import { Moderation } from '../features/moderation/index.ts';
import { Placings } from '../features/placings/index.ts';
import { Players, type PlayerHooks } from '../features/players/index.ts';
import { Presence } from '../features/presence/index.ts';
import { PuzzleAttempts, Puzzles } from '../features/puzzles/index.ts';
import { Queue } from '../features/queue/index.ts';
import { Ratings } from '../features/ratings/index.ts';
import { Relay } from '../features/relay/index.ts';
import { createSeasons } from '../features/seasons/index.ts';
import { TournamentFeed } from '../features/tournament-feed/index.ts';
import { createTournaments, type SeasonHooks } from '../features/tournaments/index.ts';
import { Workshop } from '../features/workshop/index.ts';
import { startPeriodicTask } from '../lib/periodic-task.ts';
import { ArchiveStore } from '../store/archive-store.ts';
import { ChatStore } from '../store/chat-store.ts';
import { HistoryStore } from '../store/history-store.ts';
import { LoadoutStore } from '../store/loadout-store.ts';
import { ModerationStore } from '../store/moderation-store.ts';
import { PlayerStore } from '../store/player-store.ts';
import { PredictionStore } from '../store/prediction-store.ts';
import { PuzzleProgressStore } from '../store/puzzle-progress-store.ts';
import { PuzzleStore } from '../store/puzzle-store.ts';
import { QueueStore } from '../store/queue-store.ts';
import { RatingStore } from '../store/rating-store.ts';
import { ScoreStore } from '../store/score-store.ts';
import { SeasonStore } from '../store/season-store.ts';
import { TournamentStore } from '../store/tournament-store.ts';
import { createMatchLoader, wireMatchServices, type Context } from './wiring.ts';

const SECOND_MS = 1000;
const HOUR_MS = 3600_000;
/** An aborted match is kept this long, so that its link can still say what happened. */
const KEEP_ABORTED_MS = 24 * HOUR_MS;

export interface Leader {
  services: LeaderServices;
  matchServices: MatchServices;
  /** Recovers the stored state, and starts the timers. */
  start: () => Promise<void>;
  stop: () => Promise<void>;
}

/** Creates the features that must be in one place, and connects them. A single server is its own leader. */
export function createLeader(
  context: Context,
  hosts: MatchHosts,
  broadcaster: Broadcaster,
  nodeLoads: () => Promise<NodeLoad[]>,
): Leader {
  const { db, commits, games, limits, log } = context;
  const history = new HistoryStore(db);
  const moderationStore = new ModerationStore(db, commits);
  const matchStore = createMatchLoader(context).matches;

  const presence = new Presence();
  const playerHooks: PlayerHooks[] = [];
  const players = new Players(new PlayerStore(db, commits), playerHooks);
  const ratings = new Ratings(new RatingStore(db), new ScoreStore(db));
  const matchIndex = new MatchIndex(matchStore, hosts, log);
  const matchServices = wireMatchServices(context, hosts, matchIndex);
  const { matches, matchActions } = matchServices;
  const core = { ...context, ...matchServices, presence, players, ratings, matchIndex, history };
  const {
    playerHooks: tournamentHooks,
    seasonNights,
    ...tournamentServices
  } = createTournaments({
    ...core,
    store: new TournamentStore(db, commits),
    predictionStore: new PredictionStore(db, commits),
    seasons: (): SeasonHooks => seasonHooks,
  });
  const { hooks: seasonHooks, ...seasonServices } = createSeasons(new SeasonStore(db, commits), {
    ...core,
    ...tournamentServices,
    seasonNights,
  });
  const { tournaments } = tournamentServices;
  const queue = new Queue({ ...core, store: new QueueStore(db, commits) });
  const lobby = new LobbyFeed({ ...core, queue, tournaments });
  const chat = new Chat(new ChatStore(db, commits), matches, players, limits);
  const relay = new Relay(core);
  const puzzles = new Puzzles(new PuzzleStore(db, commits), limits);
  const puzzleAttempts = new PuzzleAttempts(puzzles, new PuzzleProgressStore(db, commits));

  playerHooks.push({ release: (id) => queue.leave(id) }, tournamentHooks, seasonHooks, {
    release: (id) => matchActions.leaveAll(id),
    rename: (player) => matchActions.rename(player),
  });

  const features: LeaderFeatures = {
    ...{ presence, players, matchIndex, queue, lobby, chat, relay, puzzles, puzzleAttempts },
    ...{ ...tournamentServices, ...seasonServices },
    tournamentFeed: new TournamentFeed(tournaments),
    moderation: new Moderation({ ...core, chat, tournaments, nodeLoads, store: moderationStore }),
    placings: new Placings({ ...tournamentServices, ...seasonServices, players, history }),
    workshop: new Workshop(new LoadoutStore(db, commits), games, limits),
  };
  const forgetOldRecords = async (): Promise<void> => {
    await moderationStore.forgetBlocksBefore(Date.now());
    await matchStore.deleteAbortedBefore(Date.now() - KEEP_ABORTED_MS);
  };

  let stopTasks: (() => Promise<void>)[] = [];
  return {
    services: {
      ...features,
      allowances: createAllowances(limits),
      connections: new Connections(features, broadcaster, context),
    },
    matchServices,
    start: async () => {
      for (const feature of [matchIndex, tournaments, queue, lobby]) await feature.start();
      stopTasks = [
        startPeriodicTask(HOUR_MS, forgetOldRecords, log, { startsNow: true }),
        startCompacting(new ArchiveStore(db, commits), log),
        startPeriodicTask(SECOND_MS, () => relay.endSilentRecordings(), log),
      ];
    },
    stop: async () => {
      await Promise.all(stopTasks.map((stop) => stop()));
      for (const feature of [lobby, queue, tournaments, puzzles, matchIndex]) await feature.stop();
    },
  };
}
