import { isatty } from 'node:tty';
import logUpdate from 'log-update';

const BAR_WIDTH = 30;

/** A bar under the results on a terminal, and the results alone on a pipe. */
export class LeagueProgress {
  private readonly isLive = isatty(process.stdout.fd) && process.env.TERM !== 'dumb';
  /** The progress of each running match, from 0 to 1. */
  private readonly running = new Map<string, number>();
  private done = 0;
  private shown = '';

  constructor(private readonly total: number) {
    this.draw();
  }

  advance(matchId: string, share: number): void {
    this.running.set(matchId, share);
    this.draw();
  }

  finish(matchId: string, result: string): void {
    this.running.delete(matchId);
    this.done += 1;
    if (this.isLive) logUpdate.clear();
    console.log(`[${this.done}/${this.total}] ${result}`);
    if (this.done < this.total) this.draw();
    else if (this.isLive) logUpdate.done();
  }

  private draw(): void {
    if (!this.isLive) return;
    const played = [...this.running.values()].reduce((sum, share) => sum + share, this.done);
    const filled = Math.floor((BAR_WIDTH * played) / this.total);
    const bar = '█'.repeat(filled) + '·'.repeat(BAR_WIDTH - filled);
    const line = `${bar} ${this.done} of ${this.total} matches`;
    if (line !== this.shown) logUpdate(line);
    this.shown = line;
  }
}
