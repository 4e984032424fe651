import type { Services } from '../api/services.ts';
import { Chat } from '../features/chat/index.ts';
import { LobbyFeed } from '../features/lobby/index.ts';
import { createMatches, withDrafts, type RecoveryKind } from '../features/matches/index.ts';
import { Moderation } from '../features/moderation/index.ts';
import { Placings } from '../features/placings/index.ts';
import { Players, type PlayerHooks } from '../features/players/index.ts';
import { Presence } from '../features/presence/index.ts';
import { PuzzleAttempts, Puzzles } from '../features/puzzles/index.ts';
import { Queue } from '../features/queue/index.ts';
import { Profiles, rateMatch, Ratings, recordHighScore } from '../features/ratings/index.ts';
import { Relay } from '../features/relay/index.ts';
import { createSeasons } from '../features/seasons/index.ts';
import { TournamentFeed } from '../features/tournament-feed/index.ts';
import { createTournaments, type SeasonHooks } from '../features/tournaments/index.ts';
import { Workshop } from '../features/workshop/index.ts';
import { Metrics } from '../lib/metrics.ts';
import { startPeriodicTask } from '../lib/periodic-task.ts';
import { ChatStore } from '../store/chat-store.ts';
import { DraftStore } from '../store/draft-store.ts';
import { GroupCommit, type Write } from '../store/group-commit.ts';
import { writeHeartbeat } from '../store/heartbeat.ts';
import { HistoryStore } from '../store/history-store.ts';
import { InputStore } from '../store/input-store.ts';
import { LoadoutStore } from '../store/loadout-store.ts';
import { MatchStore } from '../store/match-store.ts';
import { PlayerStore } from '../store/player-store.ts';
import { PredictionStore } from '../store/prediction-store.ts';
import { PuzzleProgressStore } from '../store/puzzle-progress-store.ts';
import { PuzzleStore } from '../store/puzzle-store.ts';
import { QueueStore } from '../store/queue-store.ts';
import { RatingStore } from '../store/rating-store.ts';
import { ModerationStore } from '../store/moderation-store.ts';
import type { Database } from '../store/schema.ts';
import { ScoreStore } from '../store/score-store.ts';
import { SeasonStore } from '../store/season-store.ts';
import { TournamentStore } from '../store/tournament-store.ts';
import { observe } from './observe.ts';

const SECOND_MS = 1000;
const HOUR_MS = 3600_000;

export interface Features {
  services: Services;
  commits: GroupCommit;
  /** Recovers the stored state, and starts the timers. */
  start: (kind: RecoveryKind) => Promise<void>;
  stopTimers: () => Promise<void>;
}

export type Settings = Pick<Services, 'games' | 'limits' | 'log' | 'addresses' | 'proxyTrust'> & {
  abandonMs: number;
  /** Runs last in every transaction, and throws if this node is no longer the leader. */
  fence?: Write;
};

/** Creates the stores and the features, and connects them to each other. */
export function createFeatures(
  db: Database,
  { abandonMs, fence, ...settings }: Settings,
): Features {
  const { games, limits, log } = settings;
  const commits = new GroupCommit(db, async (transaction) => {
    await writeHeartbeat(transaction);
    await fence?.(transaction);
  });
  const [history, scores] = [new HistoryStore(db), new ScoreStore(db)];
  const moderationStore = new ModerationStore(db, commits);

  const presence = new Presence();
  const playerHooks: PlayerHooks[] = [];
  const players = new Players(new PlayerStore(db, commits), playerHooks);
  const ratings = new Ratings(new RatingStore(db), scores);
  const { matches, matchActions, turnActions, drafts } = createMatches({
    ...{ ...settings, presence, history, abandonMs },
    matchStore: new MatchStore(db, commits, [withDrafts, rateMatch], recordHighScore),
    inputStore: new InputStore(db, commits),
    draftStore: new DraftStore(db, commits),
    hasOtherDeadlines: async (): Promise<boolean> =>
      (await tournaments.active()).some(({ phase }) => phase === 'running'),
  });
  const core = { ...settings, presence, players, ratings, matches, matchActions, drafts };
  const {
    playerHooks: tournamentHooks,
    seasonNights,
    ...tournamentServices
  } = createTournaments({
    ...core,
    history,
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
  const relay = new Relay({ matches, history, limits, abandonMs });
  const puzzles = new Puzzles(new PuzzleStore(db, commits), limits, log);
  const puzzleAttempts = new PuzzleAttempts(puzzles, new PuzzleProgressStore(db, commits));

  playerHooks.push({ release: (id) => queue.leave(id) }, tournamentHooks, seasonHooks, {
    release: (id) => matchActions.leaveAll(id),
    rename: (player) => matchActions.rename(player),
  });

  const services: Services = {
    ...{ ...core, ...tournamentServices, turnActions, queue, lobby, chat, relay },
    ...{ ...seasonServices, puzzles, puzzleAttempts },
    tournamentFeed: new TournamentFeed(tournaments),
    moderation: new Moderation({ ...core, chat, tournaments, store: moderationStore }),
    profiles: new Profiles(players, ratings, history, scores, games, puzzleAttempts),
    placings: new Placings({ ...tournamentServices, ...seasonServices, players, history }),
    workshop: new Workshop(new LoadoutStore(db, commits), games, limits),
    metrics: new Metrics(),
    checkStorage: () => commits.check(),
  };
  observe(services, commits);

  let stopTasks: (() => Promise<void>)[] = [];
  return {
    services,
    commits,
    start: async (kind) => {
      await tournaments.start(await matches.start(kind));
      await queue.start();
      await lobby.start();
      await relay.start();
      stopTasks = [
        startPeriodicTask(HOUR_MS, () => moderationStore.forgetBlocksBefore(Date.now()), log),
        startPeriodicTask(SECOND_MS, () => relay.endSilentRecordings(), log),
      ];
    },
    stopTimers: async () => {
      await lobby.stop();
      await Promise.all(stopTasks.map((stop) => stop()));
      await queue.stop();
      await matches.stopDeadlines();
      await tournaments.stop();
      await puzzles.stop();
    },
  };
}
