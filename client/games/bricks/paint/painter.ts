import type { Slot } from '../../../../shared/games/bricks/field.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { playSound } from '../../../ui/sound.ts';
import type { Moment } from '../motion/moment.ts';
import type { Source } from '../motion/source.ts';
import { BURST_MS, burstsBetween, paintBurst, type Burst } from './bursts.ts';
import { paintPieces } from './paint-pieces.ts';
import { paintWall } from './paint-wall.ts';
import { clearedPen } from './pen.ts';

const SOUNDS = {
  brick: 'hit',
  capsule: 'score',
  boss: 'victory',
  life: 'fall',
  level: 'victory',
} as const;
/** Sixteen balls would otherwise be a buzz. */
const LEAST_HIT_GAP_MS = 70;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

export interface Look {
  colour: string;
  letterOn: (slot: Slot) => string;
  isHeard: boolean;
  isStill: boolean;
}

/** Draws one board frame after frame, on two canvases: the wall, and over it all that moves. */
export class Painter {
  private last: Moment | null = null;
  private paintedAt = 0;
  private hitAt = 0;
  private paddle = 0;
  private bursts: (Burst & { bornAt: number })[] = [];
  private wallKey = '';

  constructor(
    private readonly wall: HTMLCanvasElement,
    private readonly action: HTMLCanvasElement,
    private readonly rules: Rules,
  ) {}

  paint(source: Source, look: Look, now: number): void {
    const moment = source.momentAt(now);
    if (!moment) return;
    const { board } = moment;
    const isGliding = this.last !== null && source.glideMs > 0;
    const lag = isGliding ? Math.exp((this.paintedAt - now) / source.glideMs) : 0;
    this.paddle = board.paddle + (this.paddle - board.paddle) * lag;
    this.bursts = this.bursts.filter(({ bornAt }) => now - bornAt < BURST_MS && !look.isStill);
    if (this.last && !look.isStill) this.react(this.last, moment, look, now);
    this.last = moment;
    this.paintedAt = now;

    const wallKey = [board.level, ...board.bricks, document.fonts.status].join();
    const wallPen = wallKey === this.wallKey ? null : clearedPen(this.wall);
    if (wallPen) paintWall(wallPen, board, look.colour, look.letterOn);
    this.wallKey = wallKey;

    const pen = clearedPen(this.action);
    if (!pen) return;
    for (const burst of this.bursts)
      paintBurst(pen, burst, (now - burst.bornAt) / BURST_MS, calm.matches);
    paintPieces(pen, { ...board, paddle: this.paddle }, this.rules, look.colour, !calm.matches);
  }

  private react(before: Moment, after: Moment, { isHeard }: Look, now: number): void {
    const bursts = burstsBetween(before.board, after.board, this.rules);
    this.bursts.push(...bursts.map((burst) => ({ ...burst, bornAt: now })));
    if (!isHeard) return;
    const sounds = new Set(bursts.map(({ kind }) => SOUNDS[kind]));
    if (after.hasReturned && !before.hasReturned) playSound('bounce');
    if (now - this.hitAt < LEAST_HIT_GAP_MS) sounds.delete('hit');
    if (sounds.has('hit')) this.hitAt = now;
    for (const sound of sounds) playSound(sound);
  }
}
