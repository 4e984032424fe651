import type { Match } from '../../../shared/protocol/match.ts';
import type { GameClient, Remark } from '../../games/game-client.ts';
import { createStore } from '../../net/store.ts';

/** A minor remark does not replace a line that is younger than this. */
const READING_MS = 2200;
/** An older line would no longer describe what is on the screen. */
const EXPIRY_MS = 7000;

/** Decides which of a game's remarks the line of commentary shows, and for how long. */
export class Commentator {
  readonly line = createStore<Remark | null>(null);
  private latest: Match | null = null;
  private shownAt = -Infinity;
  private readonly delayed = new Set<ReturnType<typeof setTimeout>>();

  constructor(private readonly game: Pick<GameClient, 'commentate'>) {}

  /** Call it with every new state of the match. */
  follow(match: Match): void {
    const previous = this.latest;
    this.latest = match;
    if (previous?.tick === match.tick && previous.phase === match.phase) return;

    // The result says why a battle was broken off, and earlier remarks no longer hold.
    if (match.phase === 'aborted' || match.outcome?.reason === 'resign') {
      this.clear();
      return;
    }

    const isSeek = !previous || match.tick < previous.tick || match.tickMs === 0;
    if (isSeek) this.clear();
    else if (match.phase === 'running' && Date.now() - this.shownAt > EXPIRY_MS)
      this.line.set(null);

    const remark = this.game.commentate?.(match, isSeek ? null : previous);
    if (!remark) return;
    const timer = setTimeout(() => this.show(remark, timer), remark.delayMs);
    this.delayed.add(timer);
  }

  stop(): void {
    this.latest = null;
    this.clear();
  }

  private clear(): void {
    for (const timer of this.delayed) clearTimeout(timer);
    this.delayed.clear();
    this.shownAt = -Infinity;
    this.line.set(null);
  }

  private show(remark: Remark, timer: ReturnType<typeof setTimeout>): void {
    // Remarks about earlier ticks that are still waiting would now come out of order.
    for (const waiting of this.delayed) {
      clearTimeout(waiting);
      this.delayed.delete(waiting);
      if (waiting === timer) break;
    }
    if (!remark.isMajor && Date.now() - this.shownAt < READING_MS) return;
    this.shownAt = Date.now();
    this.line.set(remark);
  }
}
