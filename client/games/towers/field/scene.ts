import { TICK_MS } from '../../../../shared/games/towers/rules.ts';
import { clamp } from '../../../ui/easing.ts';
import { BURST_MS, isSplash, shotKindOf, type Burst, type Shot } from './effects.ts';
import { facesLeft, entityOf, type Entity, type Snapshot } from './entities.ts';
import { SnapshotBuffer } from './snapshot-buffer.ts';

/** Units pause for a tick at each new cell. Easing over about as long hides the stutter. */
const EASING_MS = 110;
const SCALE_PER_MS = 0.0005;
/** A unit under constant attack would otherwise do nothing but flinch. */
const MIN_FLINCH_GAP_MS = 900;
const TRAIL_HOLD_MS = 350;
const TRAIL_PERCENT_PER_MS = 0.06;

/** The animation state: interpolated entities, shots in flight and particle bursts. */
export class Scene {
  readonly buffer = new SnapshotBuffer<Snapshot>();
  readonly entities = new Map<number, Entity>();
  shots: Shot[] = [];
  bursts: Burst[] = [];
  /** In milliseconds of game time, so that effects speed up in a fast replay. */
  clock = 0;
  private tickMs = 0;

  constructor(private readonly onBurst: (burst: Burst) => void) {}

  /** A `tickMs` of 0 means a still picture. */
  receive(snapshot: Snapshot, tickMs: number): void {
    this.tickMs = tickMs;
    if (tickMs === 0 || !this.buffer.canPlayTo(snapshot.tick)) this.jumpTo(snapshot);
    else if (this.buffer.add(snapshot)) {
      // New units appear at once, without the buffer's delay, to replace their pending sprites.
      for (const state of snapshot.states.values()) {
        if (this.entities.get(state.id)?.diedAt === null) continue;
        const entity = entityOf(state, this.clock);
        this.entities.set(state.id, entity);
        this.burst('arrival', entity);
      }
      this.launch(snapshot, this.buffer.renderTick, snapshot.tick);
    }
  }

  advance(realMs: number): void {
    if (this.tickMs === 0) return;
    const ms = (realMs * TICK_MS) / this.tickMs;
    this.clock += ms;
    for (const snapshot of this.buffer.advance(ms / TICK_MS)) this.apply(snapshot);
    for (const entity of this.entities.values()) this.move(entity, ms);

    const { renderTick } = this.buffer;
    for (const shot of this.shots) if (shot.endTick <= renderTick) this.land(shot);
    this.shots = this.shots.filter(({ endTick }) => endTick > renderTick);
    this.bursts = this.bursts.filter(({ kind, at }) => this.clock - at < BURST_MS[kind]);
  }

  private jumpTo(snapshot: Snapshot): void {
    this.buffer.jumpTo(snapshot);
    this.entities.clear();
    for (const state of snapshot.states.values())
      this.entities.set(state.id, entityOf(state, -Infinity));
    this.bursts = [];
    this.shots = [];
    // Shots start in mid-flight, so that a still picture shows who attacks whom.
    this.launch(snapshot, snapshot.tick - 2, snapshot.tick + 1);
  }

  private launch({ strikes }: Snapshot, startTick: number, endTick: number): void {
    for (const [index, [actorId, targetId]] of strikes.entries()) {
      const [from, to] = [this.entities.get(actorId), this.entities.get(targetId)];
      // Classic rules attack on every tick, so only one shot is shown per attacker and target.
      if (!from || !to || this.shots.some((shot) => shot.from === from && shot.to === to)) continue;
      const kind = shotKindOf(from.state, strikes[index - 1]?.[0] !== actorId);
      this.shots.push({ kind, from, to, startTick, endTick });
      if (kind === 'blast') continue;
      from.struckAt = this.clock;
      from.aim = { x: to.x, y: to.y };
    }
  }

  private land({ kind, from, to }: Shot): void {
    if (kind === 'heal') return;
    const { seat, arms } = from.state;
    this.burst(isSplash(from.state) && kind !== 'blast' ? 'splash' : 'spark', to, { seat });
    if (arms.period === 1) return;
    // Hits in quick succession are summed into one number, so that it stays readable.
    const earlier = this.bursts.findLast(
      (each) => each.kind === 'number' && each.id === to.state.id,
    );
    if (earlier && this.clock - earlier.at < BURST_MS.number * 0.6) earlier.damage += arms.damage;
    else this.burst('number', to, { damage: arms.damage });
  }

  private apply({ states, tick }: Snapshot): void {
    const { snapshots } = this.buffer;
    for (const [id, entity] of this.entities) {
      const state = states.get(id);
      if (state) {
        if (state.health < entity.state.health) this.hurt(entity);
        if (state.health > entity.state.health) this.burst('heal', entity);
        entity.state = state;
        entity.facesLeft = facesLeft(state, entity.facesLeft);
      } else if (
        entity.diedAt === null &&
        !snapshots.some((each) => each.tick > tick && each.states.has(id))
      ) {
        entity.diedAt = this.clock;
        this.burst(entity.state.site ? 'collapse' : 'death', entity);
      }
    }
  }

  private hurt(entity: Entity): void {
    entity.hurtAt = this.clock;
    if (this.clock - entity.flinchedAt > MIN_FLINCH_GAP_MS) entity.flinchedAt = this.clock;
  }

  private move(entity: Entity, ms: number): void {
    const { state, diedAt } = entity;
    if (diedAt !== null) {
      if (this.clock - diedAt > BURST_MS[state.site ? 'collapse' : 'death'])
        this.entities.delete(state.id);
      return;
    }
    const { renderTick, snapshots } = this.buffer;
    const [last, next] = snapshots;
    const goal = next?.states.get(state.id) ?? state;
    const fraction = last && next ? (renderTick - last.tick) / (next.tick - last.tick) : 0;
    const ease = 1 - Math.exp(-ms / EASING_MS);
    for (const axis of ['x', 'y'] as const) {
      entity.shift[axis] += ((state.shift[axis] - entity.shift[axis]) * ease) / 4;
      const position = state[axis] + (goal[axis] - state[axis]) * fraction;
      entity[axis] += (position + entity.shift[axis] - entity[axis]) * ease;
    }
    const step = ms * SCALE_PER_MS;
    entity.scale = clamp(state.scale, entity.scale - step, entity.scale + step);

    // Under constant attack the trailing health still falls, but slowly.
    const rate = this.clock - entity.hurtAt > TRAIL_HOLD_MS ? 1 : 0.1;
    entity.trailingHealth = Math.max(
      state.health,
      entity.trailingHealth - ms * TRAIL_PERCENT_PER_MS * rate,
    );
  }

  private burst(kind: Burst['kind'], { x, y, state }: Entity, details?: Partial<Burst>): void {
    const burst = {
      kind,
      x,
      y,
      id: state.id,
      seat: state.seat,
      damage: 0,
      at: this.clock,
      ...details,
    };
    this.bursts.push(burst);
    this.onBurst(burst);
  }
}
