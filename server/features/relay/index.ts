import { isDeepStrictEqual } from 'node:util';
import { bySeat, type BySeat } from '../../../shared/engine/seat.ts';
import { relayedTowers, UNFINISHED, type Report } from '../../../shared/games/towers/relay.ts';
import { STANDARD } from '../../../shared/games/towers/rules.ts';
import { secondsIn, type View } from '../../../shared/games/towers/view.ts';
import { forPrograms } from '../../../shared/text/message.ts';
import { showInvisible } from '../../../shared/text/quote.ts';
import { MAX_PLAYER_NAME_LENGTH, type Limits } from '../../lib/limits.ts';
import { requestError } from '../../lib/request-error.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { End, Frame, Players } from './bodies.ts';
import { reportOfEnd, viewOfFrame, healthByIdIn, type HealthById } from './reports.ts';
import { newSeat, openMatch, type Matches, type MatchIndex } from '../matches/index.ts';

export { endSchema, frameSchema, playersSchema } from './bodies.ts';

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
  matches: Matches;
  matchIndex: MatchIndex;
  history: HistoryStore;
  limits: Limits;
  abandonMs: number;
}

const namesOf = ({ p1, p2 }: Players): string[] =>
  [p1, p2].map((name) => Array.from(showInvisible(name)).slice(0, MAX_PLAYER_NAME_LENGTH).join(''));

/** Shows and records the Towers matches that outside judges play. */
export class Relay {
  /** Includes those that have just ended, so that a late frame does not open a new match. */
  private readonly recordings = new Set<Recording>();
  private readonly locks = new KeyedMutex();
  private hasResumed = false;

  constructor(private readonly deps: Dependencies) {}

  /** Returns the id of these players' match, which it opens if there is none. */
  findOrOpen(players: Players): Promise<string> {
    return this.withLock(
      players,
      async (_known, running) => (running ?? (await this.open(players))).matchId,
    );
  }

  /** Returns the id of the match if the frame has opened one. */
  frame(frame: Frame): Promise<string | null> {
    return this.withLock(frame, async (known, running) => {
      let recording = running;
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
      const target = recording ?? (await this.open(frame));
      await this.addFrame(target, frame);
      return recording ? null : target.matchId;
    });
  }

  end(end: End): Promise<void> {
    return this.withLock(end, async (known, running) => {
      if (!running && isDeepStrictEqual(known.at(-1)?.end, end)) return;
      const recording = running ?? (await this.open(end));
      await this.report(recording, (view) => reportOfEnd(end, view));
      recording.end = end;
    });
  }

  /** The relayed matches that have ended, newest first. */
  finished(): Promise<MatchRecord[]> {
    const scope = { playerId: RELAYED_IDS[0], withPrivate: true, limit: MAX_LISTED };
    return this.deps.history.page(scope);
  }

  async endSilentRecordings(): Promise<void> {
    const { matches, abandonMs } = this.deps;
    await this.resume();
    for (const recording of this.recordings) {
      await this.locks.run(recording.key, async () => {
        const quietMs = Date.now() - recording.lastPostAt;
        if (!(await this.isOpen(recording))) {
          if (quietMs > LATE_FRAME_SECONDS * 1000) this.recordings.delete(recording);
        } else if (recording.second === null) {
          if (quietMs > abandonMs) await matches.apply(recording.matchId, { type: 'cancel' });
        } else if (quietMs > Math.min(SILENCE_MS, abandonMs)) await this.endUnfinished(recording);
      });
    }
  }

  /** Continues the recordings that were open at the start. It needs their nodes, so the start does not wait for it. */
  private resume(): Promise<void> {
    const { matches, matchIndex } = this.deps;
    return this.locks.run('resume', async () => {
      if (this.hasResumed) return;
      this.recordings.clear();
      for (const { id, seats, relayed } of await matchIndex.active()) {
        const latest = relayed && (await matches.relayedView(id));
        if (!latest) continue;
        this.recordings.add({
          matchId: id,
          key: JSON.stringify(seats.map((seat) => seat?.name)),
          lastPostAt: Date.now(),
          second: latest.tick === 0 ? null : secondsIn(latest.view as View),
          health: healthByIdIn(latest.view as View),
        });
      }
      this.hasResumed = true;
    });
  }

  /** `task` gets the recordings that a post may belong to, oldest first, and the newest open one. */
  private withLock<Value>(
    players: Players,
    task: (known: Recording[], running?: Recording) => Promise<Value>,
  ): Promise<Value> {
    const key = JSON.stringify(namesOf(players));
    const id = players.match_id;
    return this.locks.run(key, async () => {
      await this.resume();
      const named = [...this.recordings].filter((each) => each.key === key);
      const open: Recording[] = [];
      for (const each of named) if (await this.isOpen(each)) open.push(each);
      const own = named.filter(({ externalId }) => id === undefined || externalId === id);
      const known =
        own.length > 0 ? own : open.filter(({ externalId }) => externalId === undefined);
      return task(
        known,
        known.findLast((each) => open.includes(each)),
      );
    });
  }

  private async isOpen({ matchId }: Recording): Promise<boolean> {
    return (await this.deps.matches.relayedView(matchId)) !== undefined;
  }

  private async open(players: Players): Promise<Recording> {
    const { matches, matchIndex, limits } = this.deps;
    if (
      (await matchIndex.active()).filter(({ relayed }) => relayed).length >= limits.relayedMatches
    ) {
      throw requestError(
        'ERR_RATE_LIMIT',
        forPrograms(`${limits.relayedMatches} relayed matches are open already`),
      );
    }
    const names = namesOf(players);
    const seats = bySeat((seat) => ({
      ...newSeat({ id: RELAYED_IDS[seat], name: names[seat] ?? '' }),
      bot: true,
      loadout: {},
    }));
    const settings = { rules: { name: 'relayed', values: STANDARD }, prepareMs: 0, relayed: true };
    const id = await matches.admit(relayedTowers, null);
    const match = { ...openMatch(relayedTowers, settings, seats), id };
    await matchIndex.add([match]);
    const recording: Recording = {
      matchId: match.id,
      key: JSON.stringify(names),
      externalId: players.match_id,
      lastPostAt: Date.now(),
      second: null,
      health: new Map(),
    };
    this.recordings.add(recording);
    return recording;
  }

  private async addFrame(recording: Recording, frame: Frame): Promise<void> {
    const stored = await this.report(recording, (before) => ({
      view: viewOfFrame(frame, recording.second === null ? null : before, recording.health),
    }));
    // Updated only once the frame is stored, or a frame that is posted again would count its damage twice.
    if (!stored) return;
    recording.externalId ??= frame.match_id;
    recording.second = secondsIn(stored.view);
    recording.health = new Map([...recording.health, ...healthByIdIn(stored.view)]);
  }

  private async endUnfinished(recording: Recording): Promise<void> {
    await this.report(recording, (view) => ({ view, outcome: UNFINISHED }));
  }

  /** Plays the next tick. Returns its report, or null if the match had already ended. */
  private async report(
    recording: Recording,
    next: (before: View) => Report,
  ): Promise<Report | null> {
    const { matches } = this.deps;
    recording.lastPostAt = Date.now();
    const latest = await matches.relayedView(recording.matchId);
    const report = latest && next(latest.view as View);
    return report && (await matches.relayTick(recording.matchId, report)) ? report : null;
  }
}
