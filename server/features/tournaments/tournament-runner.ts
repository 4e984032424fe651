import { EventEmitter } from 'node:events';
import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { isId } from '../../lib/ids.ts';
import type { Log } from '../../lib/log.ts';
import { HEARTBEAT_MS, OutageDetector, timeLostSince } from '../../lib/outage-detector.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { participantsOf, type TournamentRecord } from '../../store/tournament-record.ts';
import type { TournamentStore } from '../../store/tournament-store.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { advance, nextDueAt } from './draw/advance.ts';
import { makeNamesDistinct } from './draw/names.ts';
import { currentMatchIdOf, commandsByMatch, collectResult } from './pairing-matches.ts';
import { storeWithNextMatches } from './next-matches.ts';
import { waitsForStart, type Matches, type MatchIndex } from '../matches/index.ts';
import { trackOnline, type OnlineIds, type Presence } from '../presence/index.ts';
import { creditGuests } from './season/entries.ts';
import type { SeedingSources } from './seeding.ts';
import { startCommands } from './show/battle-starts.ts';
import { inGroups, passOver } from './slices.ts';
import { giveBackTime, scheduledStartOf, startTournament } from './start.ts';

const RETRY_MS = 1000;
/** `setTimeout` overflows on very long waits, so those are split. */
const LONGEST_TIMER_MS = 3600_000;

/** A stored tournament. It holds secrets, so it never goes to a client as it is. */
export type TournamentState = Readonly<TournamentRecord>;

/** Changes a copy of a tournament, or throws a `RequestError`. */
export type Edit = (record: TournamentRecord) => void | Promise<void>;

export interface RunnerDependencies extends SeedingSources {
  store: TournamentStore;
  matches: Matches;
  matchIndex: MatchIndex;
  presence: Presence;
  games: Catalogue;
  log: Log;
}

export interface TournamentEvents {
  change: [tournament: TournamentRecord, before: TournamentRecord | null];
  deleted: [tournament: TournamentRecord];
}

interface RunnerEvents extends TournamentEvents {
  /** For caches: unlike the others, it comes before the reply. `before` is null if added or deleted. */
  stored: [tournament: TournamentRecord, before: TournamentRecord | null];
}

/**
 * Every change to a tournament goes through here, one step at a time. A step collects the results of
 * the open matches, applies an edit, advances the draw, stores it, and then updates the matches.
 * Each step is idempotent, so recovery just runs it again.
 */
export class TournamentRunner extends EventEmitter<RunnerEvents> {
  /** Those that have not finished. */
  readonly active = new Map<string, TournamentRecord>();
  readonly online: OnlineIds;
  private readonly locks = new KeyedMutex();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly scheduledSteps = new Set<string>();
  /** The time lost to outages, which each tournament's next step gives back. */
  private readonly lostMs = new Map<string, number>();
  private outages: OutageDetector | undefined;
  private stopHeartbeat: (() => Promise<void>) | undefined;
  private isStopped = false;

  constructor(private readonly deps: RunnerDependencies) {
    super();
    this.online = trackOnline(deps.presence);
  }

  /** Call it after the index of matches has started. */
  async start(): Promise<void> {
    const heartbeatAt = (await this.deps.store.lastHeartbeat()) ?? Date.now();
    for (const tournament of await this.deps.store.unfinished()) {
      makeNamesDistinct(tournament);
      this.active.set(tournament.id, tournament);
    }
    this.deps.matchIndex.on('change', (match) => {
      const { tournamentId, phase, deadline } = match;
      if (tournamentId === null) return;
      // A turn that opens during a pause must have its deadline held too.
      const needsPause = deadline !== null && this.active.get(tournamentId)?.phase === 'paused';
      if (hasEnded(phase) || needsPause || waitsForStart(match)) this.scheduleStep(tournamentId);
    });
    // A continuous event pairs only those who are online.
    this.deps.presence.on('change', (playerId) => {
      for (const { id, terms, phase } of this.activeOf(playerId))
        if (terms.format === 'continuous' && phase === 'running') this.scheduleStep(id);
    });
    await this.extendAfterOutage(timeLostSince(heartbeatAt));
    this.outages = new OutageDetector(
      () => this.writeHeartbeat(),
      (lostMs) => this.writeHeartbeat().then(() => this.extendAfterOutage(lostMs)),
    );
    const beat = this.outages.beat.bind(this.outages);
    this.stopHeartbeat = startPeriodicTask(HEARTBEAT_MS, beat, this.deps.log);
    // A tournament that was ended or deleted just before a crash may have left matches open.
    const ids = (await this.deps.matchIndex.active()).flatMap(
      ({ tournamentId }) => tournamentId ?? [],
    );
    for (const id of new Set(ids)) this.scheduleStep(id);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
    await this.stopHeartbeat?.();
    await this.locks.drain();
  }

  private async writeHeartbeat(): Promise<void> {
    if ([...this.active.values()].some(({ phase }) => phase === 'running'))
      await this.deps.store.heartbeat();
  }

  private async extendAfterOutage(byMs: number): Promise<void> {
    const ids = [...this.active.keys()];
    for (const id of ids) this.lostMs.set(id, (this.lostMs.get(id) ?? 0) + byMs);
    await Promise.all(ids.map((id) => this.stepOrRetry(id)));
  }

  activeOf(playerId: string): TournamentRecord[] {
    return [...this.active.values()].filter((each) => participantsOf(each).includes(playerId));
  }

  async find(id: string): Promise<TournamentRecord> {
    const found = await this.lookUp(id);
    if (!found)
      throw requestError(
        'ERR_NOT_FOUND',
        message('tournament.notFound', 'there is no tournament {id}', { id: quote(id) }),
      );
    return found;
  }

  async add(tournament: TournamentRecord): Promise<void> {
    await this.deps.store.save(tournament);
    this.active.set(tournament.id, tournament);
    this.emit('stored', tournament, null);
    setImmediate(() => this.emit('change', tournament, null));
  }

  change(id: string, edit: Edit): Promise<TournamentRecord> {
    return this.locks.run(id, async () => this.step(await this.find(id), edit));
  }

  /** `check` may throw. Finished matches stay, since they are their players' history. */
  remove(id: string, check?: (tournament: TournamentRecord) => void): Promise<void> {
    return this.locks.run(id, async () => {
      const tournament = await this.find(id);
      check?.(tournament);
      await this.deps.store.remove(id);
      this.active.delete(id);
      this.emit('stored', tournament, null);
      this.lostMs.delete(id);
      this.wakeAt(id, Infinity);
      await this.syncMatches(id, undefined);
      setImmediate(() => this.emit('deleted', tournament));
    });
  }

  async matchesOf(id: string): Promise<MatchRecord[]> {
    return (await this.deps.matchIndex.active()).filter(({ tournamentId }) => tournamentId === id);
  }

  private async lookUp(id: string): Promise<TournamentRecord | undefined> {
    return this.active.get(id) ?? (isId(id) ? this.deps.store.find(id) : undefined);
  }

  private async step(before: TournamentRecord, edit?: Edit): Promise<TournamentRecord> {
    // Copying and comparing it as JSON is three times as fast as by its structure.
    const storedJson = await passOver(before, () => JSON.stringify(before));
    const draft = JSON.parse(storedJson) as TournamentRecord;
    for (const pairing of draft.pairings) {
      const matchId = currentMatchIdOf(pairing);
      if (matchId) collectResult(draft, pairing, await this.deps.matchIndex.lookUp(matchId));
    }
    const outageAt = this.outages?.outageAt ?? null;
    const now = outageAt ?? Date.now();
    const lostMs = this.lostMs.get(draft.id) ?? 0;
    if (lostMs > 0) giveBackTime(draft, lostMs, now);
    await edit?.(draft);
    if (scheduledStartOf(draft) <= now) await startTournament(draft, this.deps);
    const due = await advance(draft, outageAt ?? Date.now(), (playerId) =>
      this.online.has(playerId),
    );
    if (draft.phase === 'finished' && before.phase !== 'finished')
      await creditGuests(draft, this.deps.seasons());

    const hasChanged =
      due.length > 0 || (await passOver(draft, () => JSON.stringify(draft) !== storedJson));
    const record = due.length > 0 ? await storeWithNextMatches(draft, due, this.deps) : draft;
    if (hasChanged && due.length === 0) await this.deps.store.save(record);
    if (record.phase === 'finished') this.active.delete(record.id);
    else this.active.set(record.id, record);
    if (hasChanged) this.emit('stored', record, before);
    const laterLostMs = (this.lostMs.get(record.id) ?? 0) - lostMs;
    if (laterLostMs > 0) this.lostMs.set(record.id, laterLostMs);
    else this.lostMs.delete(record.id);
    const dueAt = Math.min(nextDueAt(record), scheduledStartOf(record));
    const isHeldUp =
      outageAt !== null || record.matchIds.length < draft.matchIds.length + due.length;
    this.wakeAt(record.id, isHeldUp ? Math.max(dueAt, Date.now() + RETRY_MS) : dueAt);
    await this.syncMatches(record.id, record);
    if (hasChanged) setImmediate(() => this.emit('change', record, before));
    return record;
  }

  /** The tournament is stored by now, so an error here leads to a retry and not to an error reply. */
  private async syncMatches(id: string, tournament: TournamentRecord | undefined): Promise<void> {
    const { matches, games } = this.deps;
    const open = new Map((await this.matchesOf(id)).map((match) => [match.id, match]));
    const starts =
      tournament &&
      startCommands(tournament, open, valueOrThrow(games.find(tournament.terms.game)), Date.now());
    const updates = [...commandsByMatch([...open.values()], tournament)].flatMap(
      ([matchId, commands]) =>
        [commands, starts?.get(matchId) ?? []]
          .flat()
          .map((command) => () => matches.apply(matchId, command)),
    );
    for (const group of inGroups(updates))
      await Promise.all(group.map((update) => update())).catch((error: unknown) =>
        this.tryAgainSoon(id, error),
      );
  }

  /** Results that arrive together are handled in one step. */
  private scheduleStep(id: string): void {
    if (this.scheduledSteps.has(id) || this.isStopped) return;
    this.scheduledSteps.add(id);
    void this.stepOrRetry(id);
  }

  private async stepOrRetry(id: string): Promise<void> {
    try {
      await this.locks.run(id, async () => {
        this.scheduledSteps.delete(id);
        const tournament = await this.lookUp(id);
        await (tournament ? this.step(tournament) : this.syncMatches(id, undefined));
      });
    } catch (error) {
      this.tryAgainSoon(id, error);
    }
  }

  private tryAgainSoon(id: string, error: unknown): void {
    this.deps.log.error({ err: error, tournamentId: id }, 'could not advance a tournament');
    this.wakeAt(id, Date.now() + RETRY_MS);
  }

  private wakeAt(id: string, time: number): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);
    if (time === Infinity || this.isStopped) return;
    const waitMs = Math.min(LONGEST_TIMER_MS, Math.max(1, time - Date.now()));
    this.timers.set(
      id,
      setTimeout(() => this.scheduleStep(id), waitMs),
    );
  }
}
