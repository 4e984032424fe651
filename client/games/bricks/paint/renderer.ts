import type { Slot } from '../../../../shared/games/bricks/field.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { playSound } from '../../../ui/sound.ts';
import type { Frame } from '../motion/frame.ts';
import type { FrameSource } from '../motion/frame-source.ts';
import { BURST_MS, burstsBetween, paintBurst, type Burst } from './effects.ts';
import { paintPieces } from './paint-pieces.ts';
import { paintWall } from './paint-wall.ts';
import { clearedContext } from './canvas.ts';

const SOUNDS = {
  brick: 'hit',
  capsule: 'score',
  boss: 'victory',
  life: 'fall',
  level: 'victory',
} as const;
/** Limits the rate of hit sounds, which many balls would turn into a buzz. */
const MIN_HIT_GAP_MS = 70;

export interface RenderOptions {
  colour: string;
  letterOn: (slot: Slot) => string;
  hasSound: boolean;
  isStill: boolean;
}

/** Draws a board on two canvases: the wall of bricks, and above it everything that moves. */
export class Renderer {
  private last: Frame | null = null;
  private paintedAt = 0;
  private hitAt = 0;
  private paddle = 0;
  private bursts: (Burst & { startedAt: number })[] = [];
  private wallKey = '';

  constructor(
    private readonly wall: HTMLCanvasElement,
    private readonly foreground: HTMLCanvasElement,
    private readonly rules: Rules,
  ) {}

  paint(source: FrameSource, options: RenderOptions, now: number): void {
    const frame = source.frameAt(now);
    if (!frame) return;
    const { board } = frame;
    const { colour, letterOn, hasSound, isStill } = options;
    const isSmoothing = this.last !== null && source.smoothingMs > 0;
    const lag = isSmoothing ? Math.exp((this.paintedAt - now) / source.smoothingMs) : 0;
    this.paddle = board.paddle + (this.paddle - board.paddle) * lag;
    this.bursts = this.bursts.filter(({ startedAt }) => now - startedAt < BURST_MS && !isStill);
    if (this.last && !isStill) this.startEffects(this.last, frame, hasSound, now);
    this.last = frame;
    this.paintedAt = now;

    const wallKey = [board.level, ...board.bricks, document.fonts.status].join();
    const wallCtx = wallKey === this.wallKey ? null : clearedContext(this.wall);
    if (wallCtx) paintWall(wallCtx, board, colour, letterOn);
    this.wallKey = wallKey;

    const ctx = clearedContext(this.foreground);
    if (!ctx) return;
    for (const burst of this.bursts)
      paintBurst(ctx, burst, (now - burst.startedAt) / BURST_MS, reducedMotion.matches);
    paintPieces(ctx, { ...board, paddle: this.paddle }, this.rules, colour, !reducedMotion.matches);
  }

  private startEffects(before: Frame, after: Frame, hasSound: boolean, now: number): void {
    const bursts = burstsBetween(before.board, after.board, this.rules);
    this.bursts.push(...bursts.map((burst) => ({ ...burst, startedAt: now })));
    if (!hasSound) return;
    const sounds = new Set(bursts.map(({ kind }) => SOUNDS[kind]));
    if (after.hasHitPaddle && !before.hasHitPaddle) playSound('bounce');
    if (now - this.hitAt < MIN_HIT_GAP_MS) sounds.delete('hit');
    if (sounds.has('hit')) this.hitAt = now;
    for (const sound of sounds) playSound(sound);
  }
}
