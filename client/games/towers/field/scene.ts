import { TICK_MS } from '../../../../shared/games/towers/rules.ts';
import { BURST_MS, shotKindOf, type Burst, type Shot } from './effects.ts';
import { facesLeft, figureOf, type Figure, type Frame } from './figures.ts';
import { Timeline } from './timeline.ts';

/** Units pause for a tick at each new cell. Easing over about as long hides the limp. */
const EASING_MS = 110;
const TRAIL_HOLD_MS = 350;
const TRAIL_PERCENT_PER_MS = 0.06;

/** What is on the field at this instant: figures between ticks, shots in the air, and bursts. */
export class Scene {
  readonly timeline = new Timeline<Frame>();
  readonly figures = new Map<number, Figure>();
  shots: Shot[] = [];
  bursts: Burst[] = [];
  /** In milliseconds of play, so a fast replay has fast effects. */
  clock = 0;
  private paceMs = 0;

  constructor(private readonly onBurst: (burst: Burst) => void) {}

  /** A pace of 0 asks for a still. */
  receive(frame: Frame, paceMs: number): void {
    this.paceMs = paceMs;
    if (paceMs === 0 || !this.timeline.leadsTo(frame.tick)) this.cutTo(frame);
    else if (this.timeline.add(frame)) {
      // Newcomers do not wait for the playhead, so that they take over from a pending figure.
      for (const pose of frame.poses.values()) {
        if (this.figures.get(pose.id)?.diedAt === null) continue;
        const figure = figureOf(pose, this.clock);
        this.figures.set(pose.id, figure);
        this.burst('arrival', figure);
      }
      this.launch(frame, this.timeline.playhead, frame.tick);
    }
  }

  advance(realMs: number): void {
    if (this.paceMs === 0) return;
    const ms = (realMs * TICK_MS) / this.paceMs;
    this.clock += ms;
    for (const frame of this.timeline.advance(ms / TICK_MS)) this.reach(frame);
    for (const figure of this.figures.values()) this.move(figure, ms);

    const { playhead } = this.timeline;
    for (const shot of this.shots) if (shot.landsTick <= playhead) this.land(shot);
    this.shots = this.shots.filter(({ landsTick }) => landsTick > playhead);
    this.bursts = this.bursts.filter(({ kind, at }) => this.clock - at < BURST_MS[kind]);
  }

  private cutTo(frame: Frame): void {
    this.timeline.cutTo(frame);
    this.figures.clear();
    for (const pose of frame.poses.values()) this.figures.set(pose.id, figureOf(pose, -Infinity));
    this.bursts = [];
    this.shots = [];
    // In mid-air, so that a still shows who strikes whom.
    this.launch(frame, frame.tick - 2, frame.tick + 1);
  }

  private launch({ strikes }: Frame, leftTick: number, landsTick: number): void {
    for (const [index, [actorId, targetId]] of strikes.entries()) {
      const [from, to] = [this.figures.get(actorId), this.figures.get(targetId)];
      // Under classic rules everything strikes at every tick.
      if (!from || !to || this.shots.some((shot) => shot.from === from && shot.to === to)) continue;
      const kind = shotKindOf(from.pose, strikes[index - 1]?.[0] !== actorId);
      this.shots.push({ kind, from, to, leftTick, landsTick });
      if (kind === 'blast') continue;
      from.struckAt = this.clock;
      from.aim = Math.atan2(to.y - from.y, to.x - from.x);
    }
  }

  private land({ kind, from, to }: Shot): void {
    if (kind === 'heal') return;
    const { seat, arms } = from.pose;
    this.burst(kind === 'shell' ? 'splash' : 'spark', to, { seat });
    if (arms.period === 1) return;
    // Blows in quick succession add up to one number, which can be read.
    const earlier = this.bursts.findLast(
      (each) => each.kind === 'number' && each.id === to.pose.id,
    );
    if (earlier && this.clock - earlier.at < BURST_MS.number * 0.6) earlier.damage += arms.damage;
    else this.burst('number', to, { damage: arms.damage });
  }

  private reach({ poses, tick }: Frame): void {
    const { frames } = this.timeline;
    for (const [id, figure] of this.figures) {
      const pose = poses.get(id);
      if (pose) {
        if (pose.health < figure.pose.health) figure.hurtAt = this.clock;
        if (pose.health > figure.pose.health) this.burst('heal', figure);
        figure.pose = pose;
        figure.facesLeft = facesLeft(pose, figure.facesLeft);
      } else if (
        figure.diedAt === null &&
        !frames.some((each) => each.tick > tick && each.poses.has(id))
      ) {
        figure.diedAt = this.clock;
        this.burst(figure.pose.site ? 'collapse' : 'death', figure);
      }
    }
  }

  private move(figure: Figure, ms: number): void {
    const { pose, diedAt } = figure;
    if (diedAt !== null) {
      if (this.clock - diedAt > BURST_MS[pose.site ? 'collapse' : 'death'])
        this.figures.delete(pose.id);
      return;
    }
    const { playhead, frames } = this.timeline;
    const [last, next] = frames;
    const goal = next?.poses.get(pose.id) ?? pose;
    const share = last && next ? (playhead - last.tick) / (next.tick - last.tick) : 0;
    const ease = 1 - Math.exp(-ms / EASING_MS);
    figure.x += (pose.x + (goal.x - pose.x) * share - figure.x) * ease;
    figure.y += (pose.y + (goal.y - pose.y) * share - figure.y) * ease;
    figure.scale += ((pose.scale - figure.scale) * ease) / 4;

    // Under steady fire the trail still shrinks, slowly.
    const haste = this.clock - figure.hurtAt > TRAIL_HOLD_MS ? 1 : 0.1;
    figure.trail = Math.max(pose.health, figure.trail - ms * TRAIL_PERCENT_PER_MS * haste);
  }

  private burst(kind: Burst['kind'], { x, y, pose }: Figure, details?: Partial<Burst>): void {
    const burst = {
      kind,
      x,
      y,
      id: pose.id,
      seat: pose.seat,
      damage: 0,
      at: this.clock,
      ...details,
    };
    this.bursts.push(burst);
    this.onBurst(burst);
  }
}
