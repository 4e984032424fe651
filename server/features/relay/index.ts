import { isDeepStrictEqual } from 'node:util';
import { bySeat, type BySeat } from '../../../shared/engine/seat.ts';
import type { Simulation } from '../../../shared/engine/simulation.ts';
import { relayedTowers, UNFINISHED, type Report } from '../../../shared/games/towers/relay.ts';
import { STANDARD } from '../../../shared/games/towers/rules.ts';
import { secondsIn, type View } from '../../../shared/games/towers/view.ts';
import { showInvisible } from '../../../shared/text/quote.ts';
import { MAX_PLAYER_NAME_LENGTH, type Limits } from '../../lib/limits.ts';
import type { MatchManager } from '../matches/match-manager.ts';
import { newSeat } from '../matches/lifecycle.ts';
import { openMatch } from '../matches/new-match.ts';
import { requestError } from '../../lib/request-error.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { End, Frame, Players } from './bodies.ts';
import { reportOfEnd, viewOfFrame, healthByIdIn, type HealthById } from './reports.ts';

/** A judge that has posted nothing for this long has stopped. */
const SILENCE_MS = 60_000;
/** A judge that posts concurrently may deliver a frame this late, even after the end. */
const LATE_FRAME_SECONDS = 5;
const FIRST_SECOND = STANDARD.seconds - 1;
const RELAYED_IDS: BySeat<string> = ['relay-p1', 'relay-p2'];
const MAX_LISTED = 100;

interface Recording {
  matchId: string;
  /** Both players' names. */
  key: string;
  /** The judge's own id for the match, once it has given one. */
  externalId?: string;
  lastPostAt: number;
  /** On the match's clock. Null before the first frame. */
  second: number | null;
  health: HealthById;
  /** The post that ended it, which a judge may repeat. */
  end?: End;
}

interface Dependencies {
  matchManager: MatchManager;
  history: HistoryStore;
  limits: Limits;
  abandonMs: number;
}

const namesOf = ({ p1, p2 }: Players): string[] =>
  [p1, p2].map((name) => Array.from(showInvisible(name)).slice(0, MAX_PLAYER_NAME_LENGTH).join(''));

const viewIn = (simulation: Simulation): View => simulation.view('all') as View;

/** Shows and records the Towers matches that outside judges play. */
export class Relay {
  /** With those that have just ended, so that their stragglers open nothing new. */
  private readonly recordings = new Set<Recording>();
  private readonly locks = new KeyedMutex();

  constructor(private readonly deps: Dependencies) {}

  /** Takes up the recordings that the last server left open. */
  start(): void {
    for (const { record, simulation } of this.deps.matchManager.active.all()) {
      if (!record.relayed || !simulation) continue;
      this.recordings.add({
        matchId: record.id,
        key: JSON.stringify(record.seats.map((seat) => seat?.name)),
        lastPostAt: Date.now(),
        second: simulation.tick === 0 ? null : secondsIn(viewIn(simulation)),
        health: healthByIdIn(viewIn(simulation)),
      });
    }
  }

  /** Gives the id of these players' match, which it opens if there is none. */
  expect(players: Players): Promise<string> {
    return this.withLock(players, async (known) => {
      const running = known.findLast((each) => this.isOpen(each));
      return (running ?? (await this.open(players))).matchId;
    });
  }

  /** Gives the id of the match if the frame has opened one. */
  frame(frame: Frame): Promise<string | null> {
    return this.withLock(frame, async (known) => {
      let recording = known.findLast((each) => this.isOpen(each));
      const { second } = recording ?? known.at(-1) ?? { second: null };
      const earliest = Math.min(
        FIRST_SECOND,
        second === null ? 0 : second + LATE_FRAME_SECONDS + 1,
      );
      const isOpening = frame.current_minion.length === 0 && frame.current_time >= earliest;
      if (!recording && known.length > 0 && !isOpening) return null;
      const hasClockRisen = frame.current_time > (second ?? Infinity) + LATE_FRAME_SECONDS;
      if (recording && hasClockRisen && !frame.overtime) {
        await this.endUnfinished(recording);
        recording = undefined;
      }
      const taking = recording ?? (await this.open(frame));
      await this.take(taking, frame);
      return recording ? null : taking.matchId;
    });
  }

  end(end: End): Promise<void> {
    return this.withLock(end, async (known) => {
      const running = known.findLast((each) => this.isOpen(each));
      if (!running && isDeepStrictEqual(known.at(-1)?.end, end)) return;
      const recording = running ?? (await this.open(end));
      await this.report(recording, (view) => reportOfEnd(end, view));
      recording.end = end;
    });
  }

  /** The newest first. */
  kept(): Promise<MatchRecord[]> {
    const scope = { playerId: RELAYED_IDS[0], withPrivate: true, limit: MAX_LISTED };
    return this.deps.history.page(scope);
  }

  /** Ends the recordings whose judges have gone quiet. */
  async sweep(): Promise<void> {
    const { matchManager, abandonMs } = this.deps;
    for (const recording of this.recordings) {
      await this.locks.run(recording.key, async () => {
        const quietMs = Date.now() - recording.lastPostAt;
        if (!this.isOpen(recording)) {
          if (quietMs > LATE_FRAME_SECONDS * 1000) this.recordings.delete(recording);
        } else if (recording.second === null) {
          if (quietMs > abandonMs) await matchManager.apply(recording.matchId, { type: 'cancel' });
        } else if (quietMs > Math.min(SILENCE_MS, abandonMs)) await this.endUnfinished(recording);
      });
    }
  }

  /** `task` gets the recordings that a post may belong to, oldest first. */
  private withLock<Value>(
    players: Players,
    task: (known: Recording[]) => Promise<Value>,
  ): Promise<Value> {
    const key = JSON.stringify(namesOf(players));
    const id = players.match_id;
    return this.locks.run(key, () => {
      const named = [...this.recordings].filter((each) => each.key === key);
      if (id === undefined) return task(named);
      const own = named.filter(({ externalId }) => externalId === id);
      const unclaimed = named.filter((each) => each.externalId === undefined && this.isOpen(each));
      return task(own.length > 0 ? own : unclaimed);
    });
  }

  private isOpen({ matchId }: Recording): boolean {
    return this.deps.matchManager.active.get(matchId) !== undefined;
  }

  private async open(players: Players): Promise<Recording> {
    const { matchManager, limits } = this.deps;
    if ([...this.recordings].filter((each) => this.isOpen(each)).length >= limits.relayedMatches) {
      throw requestError(
        'ERR_RATE_LIMIT',
        `${limits.relayedMatches} relayed matches are open already`,
      );
    }
    const names = namesOf(players);
    const seats = bySeat((seat) => ({
      ...newSeat({ id: RELAYED_IDS[seat], name: names[seat] ?? '' }),
      bot: true,
      loadout: {},
    }));
    const terms = { rules: { name: 'relayed', values: STANDARD }, prepareMs: 0, relayed: true };
    const { id } = await matchManager.add(openMatch(relayedTowers, terms, seats));
    const recording: Recording = {
      matchId: id,
      key: JSON.stringify(names),
      externalId: players.match_id,
      lastPostAt: Date.now(),
      second: null,
      health: new Map(),
    };
    this.recordings.add(recording);
    return recording;
  }

  private async take(recording: Recording, frame: Frame): Promise<void> {
    let taken: View | undefined;
    await this.report(recording, (before) => {
      taken = viewOfFrame(frame, recording.second === null ? null : before, recording.health);
      return { view: taken };
    });
    // Only now that it is stored, or a frame that is posted again would wound twice.
    if (!taken) return;
    recording.externalId ??= frame.match_id;
    recording.second = secondsIn(taken);
    recording.health = new Map([...recording.health, ...healthByIdIn(taken)]);
  }

  private endUnfinished(recording: Recording): Promise<void> {
    return this.report(recording, (view) => ({ view, outcome: UNFINISHED }));
  }

  private report(recording: Recording, next: (before: View) => Report): Promise<void> {
    recording.lastPostAt = Date.now();
    return this.deps.matchManager.relayTick(recording.matchId, (simulation) =>
      next(viewIn(simulation)),
    );
  }
}
