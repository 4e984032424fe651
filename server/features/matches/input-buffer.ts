import { createRng } from '../../../shared/engine/rng.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import { botInputs } from '../../../shared/engine/self-play.ts';
import type { Simulation } from '../../../shared/engine/simulation.ts';
import type { Receipt } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { newSeed } from '../../lib/ids.ts';
import { MAX_INPUTS_PER_TICK } from '../../lib/limits.ts';
import { requestError } from '../../lib/request-error.ts';
import type { InputRecord, TickRecord } from '../../store/input-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';

export const inputsBySeat = (inputs: InputRecord[]): BySeat<unknown[]> =>
  bySeat((seat) => inputs.filter(([from]) => from === seat).map(([, , input]) => input));

/** Collects the players' live inputs for the next tick of one battle. */
export class InputBuffer {
  /** The battle stands still until this time, so that its players can get ready. */
  resumeAt = 0;
  private queued: InputRecord[] = [];
  /** The inputs that are being stored. They no longer change, so what is played is what was stored. */
  private sealed: TickRecord | null = null;
  private readonly applied: BySeat<number | null> = [null, null];
  private readonly accepted: BySeat<number | null>;
  /** Needs no stored seed, because a bot's inputs are stored like a player's. */
  private readonly botRng = createRng(newSeed());

  constructor(
    private readonly simulation: Simulation,
    private readonly seats: MatchRecord['seats'],
    played: TickRecord[],
  ) {
    for (const { inputs } of played) this.markApplied(inputs);
    this.accepted = [...this.applied];
  }

  /** False for an input that is no newer than the seat's last, which is dropped. */
  queue(seat: Seat, seq: number, input: unknown): boolean {
    if (seq <= (this.accepted[seat] ?? -1)) return false;
    if (this.queued.filter(([from]) => from === seat).length >= MAX_INPUTS_PER_TICK) {
      throw requestError(
        'ERR_RATE_LIMIT',
        message('match.tooManyInputs', 'a tick takes at most {max} of your inputs', {
          max: MAX_INPUTS_PER_TICK,
        }),
      );
    }
    this.accepted[seat] = seq;
    this.queued.push([seat, seq, input]);
    return true;
  }

  /** The inputs of the next tick. What arrives from now on waits for the one after. */
  seal(): TickRecord {
    if (this.sealed) return this.sealed;
    for (const seat of SEATS) this.askBot(seat);
    return (this.sealed = { tick: this.simulation.tick + 1, inputs: this.queued.splice(0) });
  }

  step(): void {
    const { inputs } = this.seal();
    this.sealed = null;
    this.simulation.step(inputsBySeat(inputs));
    this.markApplied(inputs);
  }

  /** The ticks that hold the inputs which were accepted and not yet played. */
  unplayed(): TickRecord[] {
    const next = { tick: (this.sealed?.tick ?? this.simulation.tick) + 1, inputs: this.queued };
    return [this.sealed, next].flatMap((each) => (each && each.inputs.length > 0 ? each : []));
  }

  receipt(seat: Seat): Receipt {
    return { seq: this.applied[seat], refusal: this.simulation.refusal(seat) };
  }

  private askBot(seat: Seat): void {
    const level = this.seats[seat]?.botLevel;
    if (!level) return;
    for (const input of botInputs(this.simulation, seat, level, this.botRng))
      this.queued.push([seat, null, input]);
  }

  private markApplied(inputs: InputRecord[]): void {
    for (const [seat, seq] of inputs) this.applied[seat] = seq ?? this.applied[seat];
  }
}
