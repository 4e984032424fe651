import { Chat } from '../features/chat/index.ts';
import { LobbyFeed } from '../features/lobby/index.ts';
import { MatchLoader } from '../features/matches/match-loader.ts';
import { Drafts, withDrafts } from '../features/matches/drafts.ts';
import { MatchManager } from '../features/matches/match-manager.ts';
import { MatchActions } from '../features/matches/match-actions.ts';
import { recentResults } from '../features/matches/results.ts';
import { DeadlineMonitor, type RecoveryKind } from '../features/matches/deadline-monitor.ts';
import { measure } from './gauges.ts';
import { Moderation } from '../features/moderation/index.ts';
import { Players } from '../features/players/index.ts';
import { Presence } from '../features/presence/index.ts';
import { startPeriodicTask } from '../lib/periodic-task.ts';
import { Queue } from '../features/queue/index.ts';
import { recordHighScore, highScores } from '../features/ratings/high-scores.ts';
import { Profiles } from '../features/ratings/profiles.ts';
import { rateMatch } from '../features/ratings/rate-match.ts';
import { Ratings } from '../features/ratings/ratings.ts';
import { Relay } from '../features/relay/index.ts';
import type { Services } from '../api/services.ts';
import { ChatStore } from '../store/chat-store.ts';
import { DraftStore } from '../store/draft-store.ts';
import { GroupCommit, type Write } from '../store/group-commit.ts';
import { writeHeartbeat } from '../store/heartbeat.ts';
import { HistoryStore } from '../store/history-store.ts';
import { InputStore } from '../store/input-store.ts';
import { LoadoutStore } from '../store/loadout-store.ts';
import { MatchStore } from '../store/match-store.ts';
import { PlayerStore } from '../store/player-store.ts';
import { QueueStore } from '../store/queue-store.ts';
import { RatingStore } from '../store/rating-store.ts';
import { ModerationStore } from '../store/moderation-store.ts';
import type { Database } from '../store/schema.ts';
import { ScoreStore } from '../store/score-store.ts';
import { TournamentStore } from '../store/tournament-store.ts';
import { TournamentRunner } from '../features/tournaments/tournament-runner.ts';
import { TournamentCreator } from '../features/tournaments/tournament-creator.ts';
import { Organiser } from '../features/tournaments/organiser.ts';
import { Tournaments } from '../features/tournaments/tournaments.ts';
import { Workshop } from '../features/workshop/index.ts';

const SECOND_MS = 1000;
const HOUR_MS = 3600_000;

export interface Features {
  services: Services;
  commits: GroupCommit;
  /** Takes up what the last server left, and starts the clocks. */
  start: (kind: RecoveryKind) => Promise<void>;
  stopClocks: () => Promise<void>;
}

export type Settings = Pick<Services, 'games' | 'limits' | 'log' | 'addresses' | 'callers'> & {
  abandonMs: number;
  /** Ends every transaction, and throws if this process may no longer write. */
  fence?: Write;
};

/** The only place where the features and their stores meet. */
export function createFeatures(
  db: Database,
  { abandonMs, fence, ...settings }: Settings,
): Features {
  const { games, limits, log } = settings;
  const commits = new GroupCommit(db, async (transaction) => {
    await writeHeartbeat(transaction);
    await fence?.(transaction);
  });
  const matchStore = new MatchStore(db, commits, [withDrafts, rateMatch], recordHighScore);
  const tournamentStore = new TournamentStore(db, commits);
  const sanctionStore = new ModerationStore(db, commits);

  const presence = new Presence();
  const matchManager = new MatchManager(
    new MatchLoader(matchStore, new InputStore(db, commits), games),
    log,
  );
  const players = new Players(new PlayerStore(db, commits));
  const matches = new MatchActions(matchManager, games, limits);
  const ratings = new Ratings(new RatingStore(db));
  const runner = new TournamentRunner(tournamentStore, matchManager, games, log);
  const core = { ...settings, matchManager, matches, players, presence, ratings, runner };
  const queue = new Queue({ ...core, store: new QueueStore(db, commits) });
  const drafts = new Drafts(new DraftStore(db, commits), matchManager, games);
  const tournaments = new Tournaments(runner, tournamentStore, core, drafts);
  const lobby = new LobbyFeed({ ...core, queue, tournaments });
  const deadlineMonitor = new DeadlineMonitor(
    matchManager,
    matchStore,
    presence,
    abandonMs,
    () => runner.isBusy,
    log,
  );
  const chat = new Chat(new ChatStore(db, commits), matchManager, players, limits);
  const history = new HistoryStore(db);
  const relay = new Relay({ matchManager, history, limits, abandonMs });

  const metrics = measure({ ...core, commits });

  deadlineMonitor.on('outage', (byMs) => void runner.extendAfterOutage(byMs));
  players.hooks.push({ release: (id) => queue.leave(id) }, tournaments, {
    release: (id) => matches.leaveAll(id),
    rename: (player) => matches.rename(player),
  });

  let pulses: (() => Promise<void>)[] = [];
  return {
    services: {
      ...{ ...core, queue, drafts, tournaments, lobby, relay, chat, metrics },
      highScores: (game) => highScores(new ScoreStore(db), game),
      recentResults: (playerId) => recentResults(history, playerId),
      checkStorage: () => commits.check(),
      moderation: new Moderation({ ...core, chat, store: sanctionStore }),
      creator: new TournamentCreator(runner, games, limits),
      organiser: new Organiser({ ...core, tournaments, drafts }),
      profiles: new Profiles(players, ratings, history, new ScoreStore(db), games),
      workshop: new Workshop(new LoadoutStore(db, commits), games, limits),
    },
    commits,
    start: async (kind) => {
      await runner.start(await deadlineMonitor.start(kind));
      await queue.start();
      lobby.start();
      relay.start();
      pulses = [
        startPeriodicTask(HOUR_MS, () => sanctionStore.forgetBlocksBefore(Date.now()), log),
        startPeriodicTask(SECOND_MS, () => relay.sweep(), log),
      ];
    },
    stopClocks: async () => {
      lobby.stop();
      await Promise.all(pulses.map((stop) => stop()));
      await queue.stop();
      await deadlineMonitor.stop();
      await runner.stop();
    },
  };
}
