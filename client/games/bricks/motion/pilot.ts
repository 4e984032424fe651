import type { Board } from '../../../../shared/games/bricks/board.ts';
import { combine, type Input } from '../../../../shared/games/bricks/input.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { playTick } from '../../../../shared/games/bricks/tick.ts';
import type { SentInput } from '../../game-client.ts';
import { Intent } from './intent.ts';
import { momentOf, stillOf, type Moment } from './moment.ts';
import { Playhead } from './playhead.ts';
import type { Snapshot, Source } from './source.ts';

const ROUND_TRIPS = 9;
/** Until one has been measured. */
const USUAL_ROUND_TRIP_MS = 60;
/** An input is sent this much before it has to be, against jitter and the wait for a frame. */
const MARGIN_TICKS = 0.4;
const MOST_LEAD_TICKS = 8;
/** How long the picture goes on when snapshots stop. */
const COASTING_TICKS = 3;

interface Pending {
  seq: number;
  tick: number;
  input: Input;
}

/**
 * The player's own board, drawn ahead of the snapshots by a round trip: what they do while a tick
 * is on the screen then reaches the server in time for that very tick. Each frame starts from the
 * latest snapshot and plays the inputs that it lacks, so the server's word always prevails.
 */
export class Pilot implements Source {
  readonly intent = new Intent();
  private readonly playhead = new Playhead();
  private latest: Snapshot | null = null;
  private pending: Pending[] = [];
  private roundTrips: number[] = [];
  /** The last tick whose input is settled. */
  private sealed = 0;
  /** The board stands still until this time, for a pause or a countdown. */
  private resumeAt = 0;

  constructor(
    private readonly rules: Rules,
    private readonly sendInput: (input: Input) => SentInput,
    private readonly clock: () => number,
  ) {}

  get glideMs(): number {
    return this.intent.usesPointer ? 14 : 45;
  }

  receive(snapshot: Snapshot, now: number): void {
    const { tick, paceMs, seq, board, waitMs = 0 } = snapshot;
    const isFirst = this.latest === null;
    if (tick < (this.latest?.tick ?? 0)) this.sealed = tick;
    this.latest = snapshot;
    // An input that a restart of the server lost never gets its receipt.
    this.pending = this.pending.filter(
      (sent) => sent.seq > (seq ?? -1) && sent.tick > tick - MOST_LEAD_TICKS,
    );
    const wasPaused = this.resumeAt === Infinity;
    this.resumeAt = waitMs > 0 ? now + waitMs : 0;
    if (waitMs === Infinity) {
      this.pauseAt(tick);
      return;
    }
    if (waitMs > 0 || wasPaused) this.playhead.restart(tick, paceMs, now + waitMs);
    else this.playhead.receive(tick, paceMs, now);
    // It changes nothing, but measures the line before the first ball.
    if (isFirst && tick === 0) this.send(1, { aim: board.paddle });
  }

  momentAt(now: number): Moment | null {
    const { latest, intent, rules } = this;
    if (!latest) return null;
    if (now < this.resumeAt) return this.stillMoment(latest);
    const lead = Math.min(MOST_LEAD_TICKS, this.roundTripMs() / latest.paceMs + MARGIN_TICKS);
    const position = this.playhead.advance(now, lead, Math.ceil(lead) + COASTING_TICKS);
    const past = Math.max(latest.tick, Math.floor(position));
    if (past > this.sealed) this.seal(past, latest);

    const tick = past + 1;
    const board = this.boardAfter(past, latest);
    const share = Math.max(0, position - past);
    intent.repeatKeys(now);
    const wish = this.wishFor(tick, latest);
    const input = combine([...this.sentFor(tick, latest), tick > this.sealed ? wish : {}]);
    const moment = latest.tick === 0 ? stillOf(board) : momentOf(board, input, rules, share);
    // A return that has been seen must stand, wherever the paddle goes in the rest of the tick.
    if (moment.hasReturned && tick > this.sealed) this.seal(tick, latest);
    return { ...moment, board: { ...moment.board, paddle: wish.aim ?? input.aim ?? board.paddle } };
  }

  /** The ticks that were drawn ahead never came, so what the player did in them is forgotten. */
  private pauseAt(tick: number): void {
    this.pending = [];
    this.sealed = tick;
    this.intent.spend();
  }

  /** During a countdown the paddle can already be placed, but nothing is sent. */
  private stillMoment({ board }: Snapshot): Moment {
    if (this.resumeAt === Infinity) return stillOf(board);
    return stillOf({
      ...board,
      paddle: this.intent.inputFor(board, this.rules).aim ?? board.paddle,
    });
  }

  /** A slow one among the recent, but not the slowest. */
  private roundTripMs(): number {
    const sorted = this.roundTrips.toSorted((a, b) => a - b);
    return sorted[Math.floor((sorted.length - 1) * 0.75)] ?? USUAL_ROUND_TRIP_MS;
  }

  /** An input that missed its tick is expected in the next. */
  private sentFor(tick: number, latest: Snapshot): Input[] {
    return this.pending
      .filter((sent) => Math.max(sent.tick, latest.tick + 1) === tick)
      .map(({ input }) => input);
  }

  private boardAfter(lastTick: number, latest: Snapshot): Board {
    let { board } = latest;
    for (let tick = latest.tick + 1; tick <= lastTick; tick += 1) {
      board = playTick(board, combine(this.sentFor(tick, latest)), this.rules);
    }
    return board;
  }

  /** What the player wants of a tick, beyond what is already on its way. */
  private wishFor(tick: number, latest: Snapshot): Input {
    const board = this.boardAfter(tick - 1, latest);
    const { aim = board.paddle } = combine(this.sentFor(Math.max(tick, latest.tick + 1), latest));
    return this.intent.inputFor({ ...board, paddle: aim }, this.rules);
  }

  private seal(tick: number, latest: Snapshot): void {
    const input = this.wishFor(tick, latest);
    this.intent.spend();
    this.sealed = tick;
    if (Object.keys(input).length > 0) this.send(tick, input);
  }

  private send(tick: number, input: Input): void {
    const sentAt = this.clock();
    const { seq, error } = this.sendInput(input);
    this.pending.push({ seq, tick, input });
    void error.then((refusal) => {
      if (refusal) this.pending = this.pending.filter((sent) => sent.seq !== seq);
      else this.roundTrips = [...this.roundTrips.slice(1 - ROUND_TRIPS), this.clock() - sentAt];
    });
  }
}
