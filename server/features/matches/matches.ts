import { EventEmitter } from 'node:events';
import type { Replay } from '../../../shared/engine/replay.ts';
import type { Match, OwnSeat, RecentResult, RematchOffer } from '../../../shared/protocol/match.ts';
import type { Log } from '../../lib/log.ts';
import type { Write } from '../../store/group-commit.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { trackOnline, type OnlineIds, type Presence } from '../presence/index.ts';
import { BotDecisions } from './bot-decisions.ts';
import type { Command } from './commands.ts';
import { DeadlineMonitor, type DeadlineOptions, type RecoveryKind } from './deadline-monitor.ts';
import { replayOf, transcriptOf } from './exports.ts';
import type { MatchManager } from './match-manager.ts';
import type { MatchState } from './match-state.ts';
import {
  differOnlyInSecrets,
  perViewer,
  presentMatch,
  presentOffer,
  presentOwnSeat,
  presentView,
  type PerViewer,
} from './present.ts';
import { recentResults } from './results.ts';
import { inviteeOf, humanIdsIn } from './seats.ts';

interface MatchesEvents {
  /** For other features. A record holds secrets, so it never goes to a client. */
  change: [record: MatchRecord, before: MatchRecord | null];
  /** Every deadline has been moved by this much. */
  outage: [byMs: number];
  // The rest are what clients may see.
  match: [record: MatchRecord, views: PerViewer<Match>, before: MatchRecord | null];
  tick: [record: MatchRecord, views: PerViewer<unknown>, tick: number, lateMs: number];
  seat: [playerId: string, own: OwnSeat];
  rematch: [playerId: string, offer: RematchOffer];
}

export interface MatchesDependencies extends DeadlineOptions {
  matchStore: MatchStore;
  history: HistoryStore;
  presence: Presence;
  log: Log;
}

export interface MatchView {
  record: MatchRecord;
  match: Match;
  own: OwnSeat | null;
}

/** Called before work that grows with a battle's length, so that a rate limit can reject it. */
type ChargeTicks = (ticks: number) => Promise<void>;

const noCharge: ChargeTicks = () => Promise.resolve();

/** Matches as the rest of the server reads, changes and follows them. No simulation leaves here. */
export class Matches extends EventEmitter<MatchesEvents> {
  private readonly online: OnlineIds;
  private readonly bots: BotDecisions;
  private readonly deadlines: DeadlineMonitor;

  constructor(
    private readonly manager: MatchManager,
    private readonly deps: MatchesDependencies,
  ) {
    super();
    this.online = trackOnline(deps.presence);
    this.bots = new BotDecisions(manager, deps.log);
    this.deadlines = new DeadlineMonitor(manager, this.bots, deps.matchStore, this.online, deps);
    this.deadlines.on('outage', (byMs) => this.emit('outage', byMs));
    manager.on('change', (state, before) => this.emitChange(state, before));
    manager.on('change', (state) => this.bots.request(state));
    manager.on('tick', (state, tick, lateMs) =>
      this.emit(
        'tick',
        state.record,
        perViewer(state, (id) => presentView(state, id)),
        tick,
        lateMs,
      ),
    );
    // A match shows which of its players are online.
    deps.presence.on('change', (playerId) => {
      const states = [...manager.active.of(playerId), ...manager.active.offeredTo(playerId)];
      manager.forEachSafely(states, (state) => this.emitMatch(state, null));
    });
  }

  /** Recovers the unfinished matches. Returns the time by which their deadlines were moved. */
  start(kind: RecoveryKind): Promise<number> {
    return this.deadlines.start(kind);
  }

  /** When an outage began, if its `outage` event is yet to come. No deadline may pass meanwhile. */
  unreportedOutageAt(): Promise<number | null> {
    return Promise.resolve(this.deadlines.unreportedOutageAt);
  }

  stopDeadlines(): Promise<void> {
    return this.deadlines.stop();
  }

  async stop(): Promise<void> {
    await this.bots.stop();
    await this.manager.stop();
  }

  lookUp(id: string): Promise<MatchRecord | undefined> {
    return this.manager.lookUp(id);
  }

  /** Like `lookUp`, but throws `ERR_NOT_FOUND`. */
  find(id: string): Promise<MatchRecord> {
    return this.manager.findRecord(id);
  }

  /** The unfinished matches, or those of one player. Oldest first. */
  active(playerId?: string): Promise<MatchRecord[]> {
    const { active } = this.manager;
    return Promise.resolve(
      (playerId ? active.of(playerId) : active.all()).map(({ record }) => record),
    );
  }

  /** As this player sees it, or as a spectator does. */
  async view(id: string, playerId?: string, charge = noCharge): Promise<MatchView> {
    return this.viewOf(await this.manager.loadState(id, charge), playerId);
  }

  /** What a player's new connection must be told. */
  pendingFor(playerId: string): Promise<{ views: MatchView[]; offers: RematchOffer[] }> {
    const { manager } = this;
    const views: MatchView[] = [];
    manager.forEachSafely(manager.active.of(playerId), (state) =>
      views.push(this.viewOf(state, playerId)),
    );
    return Promise.resolve({ views, offers: manager.active.offeredTo(playerId).map(presentOffer) });
  }

  async replay(record: MatchRecord, charge = noCharge): Promise<Replay> {
    const { loader } = this.manager;
    if (loader.gameOf(record).parseInput) await charge(record.tick);
    return replayOf(record, loader);
  }

  async transcript(record: MatchRecord, charge = noCharge): Promise<string> {
    const game = this.manager.loader.gameOf(record);
    if (game.transcript) await charge(record.tick);
    return transcriptOf(record, game);
  }

  recentResults(playerId: string): Promise<RecentResult[]> {
    return recentResults(this.deps.history, playerId);
  }

  /** Stores new matches and `extraWrite` in one transaction. */
  async add(records: MatchRecord[], extraWrite?: Write): Promise<void> {
    await this.manager.add(records, extraWrite);
  }

  /** Does nothing to a match that has ended. */
  apply(id: string, command: Command): Promise<MatchRecord> {
    return this.manager.applyIfActive(id, command);
  }

  /** The latest view of a relayed match, secrets included. Undefined once it has ended. */
  relayedView(id: string): Promise<{ tick: number; view: unknown } | undefined> {
    const { record, simulation } = this.manager.active.get(id) ?? {};
    return Promise.resolve(
      record?.relayed && simulation
        ? { tick: simulation.tick, view: simulation.view('all') }
        : undefined,
    );
  }

  /** Plays one tick of a relayed match. Returns false if the battle was already over. */
  relayTick(id: string, input: unknown): Promise<boolean> {
    return this.manager.relayTick(id, input);
  }

  private viewOf(state: MatchState, playerId?: string): MatchView {
    return {
      record: state.record,
      match: presentMatch(state, this.online, playerId),
      own: presentOwnSeat(state, playerId),
    };
  }

  private emitChange(state: MatchState, before: MatchRecord | null): void {
    const { record } = state;
    const isSecret = before !== null && differOnlyInSecrets(before, record);
    if (!isSecret) this.emit('change', record, before);
    for (const playerId of humanIdsIn(record)) {
      const own = presentOwnSeat(state, playerId);
      if (own && record.seats[own.seat] !== before?.seats[own.seat])
        this.emit('seat', playerId, own);
    }
    if (isSecret) return;
    this.emitMatch(state, before);
    const invitee = inviteeOf(record) ?? (before && inviteeOf(before));
    if (invitee) this.emit('rematch', invitee, presentOffer(state));
  }

  private emitMatch(state: MatchState, before: MatchRecord | null): void {
    this.emit(
      'match',
      state.record,
      perViewer(state, (id) => presentMatch(state, this.online, id)),
      before,
    );
  }
}
