import { clsx } from 'clsx';
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { bySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { paint } from '../../../art/canvas.ts';
import { useSize } from '../../../ui/use-size.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { figureOf } from '../figures/unit-figure.ts';
import { backdropOf } from './backdrop.ts';
import { inPixels, layoutFor, type Layout } from './layout.ts';
import { Painter } from './painter.ts';
import type { Round } from './round.ts';
import { Scene } from './scene.ts';
import { ENDING_MS, REGROUP_MS } from './timing.ts';
import styles from './Field.module.css';

/** Sharper than this costs an old phone frames, and shows little more. */
const MAX_PIXEL_RATIO = 2;

/** Sizes a canvas to cover the field from `top` down. Layouts are in canvas pixels here. */
function fit(canvas: HTMLCanvasElement, { width, height }: Layout, top = 0): void {
  canvas.width = width;
  canvas.height = height - top;
  canvas.style.height = `${100 * (1 - top / height)}%`;
}

function Backdrop({ layout }: { layout: Layout }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d', { alpha: false });
    if (!ctx) return;
    fit(ctx.canvas, layout);
    paint(ctx, backdropOf(layout));
  }, [layout]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

interface FiguresProps {
  layout: Layout;
  round: Round;
  winner: Seat | null;
}

function Figures({ layout, round, winner }: FiguresProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const [scene] = useState(() => new Scene(round, performance.now()));
  const fighters = useStable(round.fighters);

  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (!ctx) return;
    fit(ctx.canvas, layout, layout.ceiling);
    const figures = bySeat((side) => fighters[side].map((unit) => figureOf(unit, side)));
    painter.current = new Painter(ctx, layout, figures);
  }, [layout, fighters]);

  useLayoutEffect(() => {
    scene.show(round, performance.now());
    scene.showWinner(winner, performance.now());
    const paintFrame = (): void => {
      const now = performance.now();
      painter.current?.paint(scene.frameAt(now));
      if (scene.isMoving(now)) request = requestAnimationFrame(paintFrame);
    };
    let request = requestAnimationFrame(paintFrame);
    return () => cancelAnimationFrame(request);
  }, [scene, layout, round, winner]);

  return <canvas ref={canvas} data-part="figures" aria-hidden="true" />;
}

interface FieldProps {
  round: Round;
  winner?: Seat | null;
  /** The pixels above and below the figures that something else takes up. */
  margins: (width: number) => { top: number; bottom: number };
  className?: string;
  /** Elements that lie over the picture, such as name plates. */
  children?: (layout: Layout) => ReactNode;
}

/** A battle as a scene. Give it a new `key` for each battle. */
export function Field({
  round,
  winner = null,
  margins,
  className,
  children,
}: FieldProps): ReactNode {
  const [ref, size] = useSize();
  const units = Math.max(...round.fighters.map(({ length }) => length));
  const space = useStable(size && { ...size, ...margins(size.width), units });
  const layouts = useMemo(() => {
    if (!space || space.width === 0 || space.height <= space.top + space.bottom) return null;
    const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    return { page: layoutFor(space), canvas: inPixels(layoutFor(space), ratio) };
  }, [space]);
  const durations = {
    '--regroup': `${round.volleyMs && REGROUP_MS}ms`,
    '--ending': `${ENDING_MS}ms`,
  };
  return (
    <div
      ref={ref}
      className={clsx(styles.field, className)}
      data-part="field"
      data-layout={layouts?.page.kind}
      style={durations as CSSProperties}
    >
      {layouts && (
        <>
          <Backdrop layout={layouts.canvas} />
          <Figures layout={layouts.canvas} round={round} winner={winner} />
          {children?.(layouts.page)}
        </>
      )}
    </div>
  );
}
