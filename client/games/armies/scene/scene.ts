import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import { ramp } from '../../../ui/easing.ts';
import { hasSameRanks, type Formation, type Round, type UnitState } from './round.ts';
import { IMPACT, REGROUP_MS } from './timing.ts';
import { progressOf, volleyOf, type Blow, type Volley } from './volley.ts';

const CHEER_MS = 4200;
/** Damage numbers stay into the next volley, but give way before its blows land. */
const NUMBERS_MS = 750;
const numbersEnd = ({ durationMs }: Volley): number =>
  Math.min(1.5, IMPACT + NUMBERS_MS / durationMs);

/** What one unit is doing at a moment. */
export interface Actor {
  side: Seat;
  index: number;
  from: UnitState;
  to: UnitState;
  /** How far it has moved from the one state to the other, from 0 to 1. */
  regrouping: number;
  /** How far it has marched onto the field, from 0 to 1. */
  entering: number;
  /** Its first attack in the volley. */
  blow: Blow | undefined;
  damage: number;
  /** The battle has ended. */
  isOver: boolean;
  /** How far its cheer has got, from 0 to 1. Null if it is not cheering. */
  cheering: number | null;
}

/** Everything that is on the field at a moment. */
export interface Frame {
  actors: Actor[];
  blows: Blow[];
  /** The progress of the volley, or null in a still picture. */
  time: number | null;
  numbers: { side: Seat; index: number; damage: number; age: number }[];
}

interface Regroup {
  before: Formation;
  after: Formation;
  startsAt: number;
}

/** Turns snapshots into what happens on the field at each moment. It draws nothing. */
export class Scene {
  private round: Round;
  private volley: Volley;
  private lastVolley: Volley | null = null;
  private regroup: Regroup;
  private isStill: boolean;
  private cheer: { side: Seat; startsAt: number } | null = null;

  /** A battle that is already under way, or over, begins with a still picture. */
  constructor(round: Round, now: number) {
    this.round = round;
    this.volley = volleyOf(round, now);
    this.regroup = { before: round.after, after: round.after, startsAt: -Infinity };
    this.isStill = round.tick > 0 || round.volleyMs === 0;
  }

  show(round: Round, now: number): void {
    const isStill = round.volleyMs === 0;
    if (round.tick === this.round.tick && !isStill) return;
    const isRegrouping = !isStill && !hasSameRanks(round.before, round.after);
    const isInSameRanks = !isStill && hasSameRanks(this.regroup.after, round.after);
    // Where rounds come faster than volleys, a volley runs to its end unless someone falls.
    const isOutpaced = round.impactMs === 0 && round.tick > this.round.tick && this.round.tick > 0;
    const keepsVolley = isOutpaced && isInSameRanks && !this.isStill;

    if (!keepsVolley || progressOf(this.volley, now) >= 1) {
      this.lastVolley = this.isStill || round.tick < this.round.tick ? null : this.volley;
      this.volley = volleyOf(round, now);
    }
    if (isRegrouping) this.regroup = { ...round, startsAt: now + round.impactMs };
    else if (!isInSameRanks) this.regroup = { ...round, startsAt: -Infinity };
    this.round = round;
    this.isStill = isStill;
  }

  /** The winners cheer once the last blows have landed and the fallen have come to rest. */
  showWinner(side: Seat | null, now: number): void {
    if (side === (this.cheer?.side ?? null)) return;
    const volleyEndsAt = this.isStill ? now : this.volley.startedAt + this.volley.durationMs;
    const startsAt = Math.max(now, volleyEndsAt, this.regroup.startsAt + REGROUP_MS);
    this.cheer = side === null ? null : { side, startsAt };
  }

  /** Whether later frames will differ, without another snapshot. */
  isMoving(now: number): boolean {
    if (this.round.volleyMs === 0) return false;
    if (this.cheer && now < this.cheer.startsAt + CHEER_MS) return true;
    if (now < this.regroup.startsAt + REGROUP_MS) return true;
    return !this.isStill && progressOf(this.volley, now) < numbersEnd(this.volley);
  }

  frameAt(now: number): Frame {
    const time = this.isStill ? null : progressOf(this.volley, now);
    const actors = SEATS.flatMap((side) =>
      this.round.fighters[side].map(({ index }) => this.actorAt(side, index, time, now)),
    );
    return { actors, blows: this.volley.blows, time, numbers: this.numbersAt(time, now) };
  }

  private actorAt(side: Seat, index: number, time: number | null, now: number): Actor {
    const { regroup, volley, cheer } = this;
    const to = at(regroup.after[side], index);
    const hasWon = cheer?.side === side && to.hp > 0;
    const cheeredMs = this.round.volleyMs === 0 ? CHEER_MS : now - (cheer?.startsAt ?? now);
    return {
      side,
      index,
      from: at(regroup.before[side], index),
      to,
      regrouping: ramp(now - regroup.startsAt, 0, REGROUP_MS),
      entering: this.round.tick === 0 && time !== null ? ramp(time, 0, 0.8) : 1,
      blow: volley.blows.find((blow) => blow.side === side && blow.attacker === index),
      damage: at(volley.damage[side], index),
      isOver: cheer !== null,
      cheering: hasWon && cheeredMs >= 0 ? ramp(cheeredMs, 0, CHEER_MS) : null,
    };
  }

  private numbersAt(time: number | null, now: number): Frame['numbers'] {
    if (time === null && this.cheer) return [];
    const volley = time === null || time >= IMPACT ? this.volley : this.lastVolley;
    const age =
      time === null || !volley ? 0.5 : ramp(progressOf(volley, now), IMPACT, numbersEnd(volley));
    if (!volley || age === 1) return [];
    return SEATS.flatMap((side) =>
      volley.damage[side].flatMap((damage, index) => (damage ? { side, index, damage, age } : [])),
    );
  }
}
