import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { bySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { paint } from '../../../art/canvas.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { figureOf } from '../figures/unit-figure.ts';
import { backdropOf } from './backdrop.ts';
import type { Layout } from './layout.ts';
import { Renderer } from './renderer.ts';
import type { Round } from './round.ts';
import { Scene } from './scene.ts';

/** Makes a canvas cover the field between two heights. Layouts are in canvas pixels here. */
function fit(
  canvas: HTMLCanvasElement,
  { width, height }: Layout,
  top: number,
  bottom: number,
): void {
  canvas.width = width;
  canvas.height = bottom - top;
  canvas.style.top = `${(100 * top) / height}%`;
  canvas.style.height = `${(100 * (bottom - top)) / height}%`;
}

export function Backdrop({ layout }: { layout: Layout }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d', { alpha: false });
    if (!ctx) return;
    fit(ctx.canvas, layout, 0, layout.height);
    paint(ctx, backdropOf(layout));
  }, [layout]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

interface FiguresProps {
  layout: Layout;
  round: Round;
  winner: Seat | null;
}

export function Figures({ layout, round, winner }: FiguresProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>(null);
  const [scene] = useState(() => new Scene(round, performance.now()));
  const fighters = useStable(round.fighters);

  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (!ctx) return;
    fit(ctx.canvas, layout, layout.ceiling, layout.floor);
    const figures = bySeat((side) => fighters[side].map((unit) => figureOf(unit, side)));
    renderer.current = new Renderer(ctx, layout, figures);
  }, [layout, fighters]);

  useLayoutEffect(() => {
    scene.show(round, performance.now());
    scene.showWinner(winner, performance.now());
    // For tests, which compare pictures once they no longer change.
    const setResting = (isResting: boolean): void =>
      canvas.current?.setAttribute('data-resting', String(isResting));
    const paintFrame = (): void => {
      const now = performance.now();
      const isMoving = scene.isMoving(now);
      renderer.current?.paint(scene.frameAt(now), !isMoving);
      if (isMoving) request = requestAnimationFrame(paintFrame);
      else setResting(true);
    };
    setResting(false);
    let request = requestAnimationFrame(paintFrame);
    return () => cancelAnimationFrame(request);
  }, [scene, layout, round, winner]);

  return <canvas ref={canvas} data-part="figures" aria-hidden="true" />;
}
