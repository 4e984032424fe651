import type { Board } from '../../../../shared/games/bricks/board.ts';
import { combine, type Input } from '../../../../shared/games/bricks/input.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { playTick } from '../../../../shared/games/bricks/tick.ts';
import type { SentInput } from '../../game-client.ts';
import { InputState } from './input-state.ts';
import { interpolateTick, stillFrame, type Frame } from './frame.ts';
import { TickClock } from './tick-clock.ts';
import type { Snapshot, FrameSource } from './frame-source.ts';

const SAMPLES = 9;
/** Used until a round trip has been measured. */
const DEFAULT_ROUND_TRIP_MS = 60;
/** Extra lead, which allows for network jitter and the wait for the next frame. */
const MARGIN_TICKS = 0.4;
const MAX_LEAD_TICKS = 8;
/** How far prediction continues when snapshots stop arriving. */
const EXTRAPOLATION_TICKS = 3;

interface Pending {
  seq: number;
  tick: number;
  input: Input;
}

/**
 * Client-side prediction for the player's own board. It runs one round trip ahead of the snapshots,
 * so an input reaches the server in time for the tick that was on screen. Each frame replays the
 * unacknowledged inputs on top of the latest snapshot, so the server stays authoritative.
 */
export class Predictor implements FrameSource {
  readonly inputState = new InputState();
  private readonly tickClock = new TickClock();
  private latest: Snapshot | null = null;
  private pending: Pending[] = [];
  private roundTrips: number[] = [];
  /** The last tick whose input is final. */
  private committedTick = 0;
  /** The board is frozen until this time, during a pause or a countdown. */
  private resumeAt = 0;

  constructor(
    private readonly rules: Rules,
    private readonly sendInput: (input: Input) => SentInput,
    private readonly clock: () => number,
  ) {}

  get smoothingMs(): number {
    return this.inputState.usesPointer ? 14 : 45;
  }

  receive(snapshot: Snapshot, now: number): void {
    const { tick, tickMs, seq, board, waitMs = 0 } = snapshot;
    const isFirst = this.latest === null;
    if (tick < (this.latest?.tick ?? 0)) this.committedTick = tick;
    this.latest = snapshot;
    // Old inputs are dropped too: one lost in a server restart is never acknowledged.
    this.pending = this.pending.filter(
      (sent) => sent.seq > (seq ?? -1) && sent.tick > tick - MAX_LEAD_TICKS,
    );
    const wasPaused = this.resumeAt === Infinity;
    this.resumeAt = waitMs > 0 ? now + waitMs : 0;
    if (waitMs === Infinity) {
      this.pauseAt(tick);
      return;
    }
    if (waitMs > 0 || wasPaused) this.tickClock.restart(tick, tickMs, now + waitMs);
    else this.tickClock.receive(tick, tickMs, now);
    // This input has no effect. It measures the round trip before the first ball.
    if (isFirst && tick === 0) this.send(1, { aim: board.paddle });
  }

  frameAt(now: number): Frame | null {
    const { latest, inputState, rules } = this;
    if (!latest) return null;
    if (now < this.resumeAt) return this.waitingFrame(latest);
    const lead = Math.min(MAX_LEAD_TICKS, this.roundTripMs() / latest.tickMs + MARGIN_TICKS);
    const position = this.tickClock.advance(now, lead, Math.ceil(lead) + EXTRAPOLATION_TICKS);
    const past = Math.max(latest.tick, Math.floor(position));
    if (past > this.committedTick) this.commit(past, latest);

    const tick = past + 1;
    const board = this.boardAfter(past, latest);
    const fraction = Math.max(0, position - past);
    inputState.repeatKeys(now);
    const unsent = this.unsentInputFor(tick, latest);
    const input = combine([...this.sentFor(tick, latest), tick > this.committedTick ? unsent : {}]);
    const frame =
      latest.tick === 0 ? stillFrame(board) : interpolateTick(board, input, rules, fraction);
    // Commit a hit as soon as it is shown, so that later paddle movement cannot undo it.
    if (frame.hasHitPaddle && tick > this.committedTick) this.commit(tick, latest);
    return { ...frame, board: { ...frame.board, paddle: unsent.aim ?? input.aim ?? board.paddle } };
  }

  /** The server never played the predicted ticks, so their inputs are discarded. */
  private pauseAt(tick: number): void {
    this.pending = [];
    this.committedTick = tick;
    this.inputState.clearPresses();
  }

  /** During a countdown the paddle can already be placed, but nothing is sent. */
  private waitingFrame({ board }: Snapshot): Frame {
    if (this.resumeAt === Infinity) return stillFrame(board);
    return stillFrame({
      ...board,
      paddle: this.inputState.inputFor(board, this.rules).aim ?? board.paddle,
    });
  }

  /** The 75th percentile of recent round trips. */
  private roundTripMs(): number {
    const sorted = this.roundTrips.toSorted((a, b) => a - b);
    return sorted[Math.floor((sorted.length - 1) * 0.75)] ?? DEFAULT_ROUND_TRIP_MS;
  }

  /** An input that missed its tick is assumed to apply in the next one. */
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

  /** The player's input for a tick, apart from what has already been sent. */
  private unsentInputFor(tick: number, latest: Snapshot): Input {
    const board = this.boardAfter(tick - 1, latest);
    const { aim = board.paddle } = combine(this.sentFor(Math.max(tick, latest.tick + 1), latest));
    return this.inputState.inputFor({ ...board, paddle: aim }, this.rules);
  }

  private commit(tick: number, latest: Snapshot): void {
    const input = this.unsentInputFor(tick, latest);
    this.inputState.clearPresses();
    this.committedTick = tick;
    if (Object.keys(input).length > 0) this.send(tick, input);
  }

  private send(tick: number, input: Input): void {
    const sentAt = this.clock();
    const { seq, error: reply } = this.sendInput(input);
    this.pending.push({ seq, tick, input });
    void reply.then((error) => {
      if (error) this.pending = this.pending.filter((sent) => sent.seq !== seq);
      else this.roundTrips = [...this.roundTrips.slice(1 - SAMPLES), this.clock() - sentAt];
    });
  }
}
