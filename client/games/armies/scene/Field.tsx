import { clsx } from 'clsx';
import { Fragment, useMemo, type CSSProperties, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { canvasPixelRatio } from '../../../art/canvas.ts';
import { useCanvasRestorations } from '../../../ui/use-canvas-restorations.ts';
import { useSize } from '../../../ui/use-size.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { Backdrop, Figures } from './canvases.tsx';
import { inPixels, layoutFor, type Layout } from './layout.ts';
import type { Round } from './round.ts';
import { MIN_CLOSE_UP_MS, REGROUP_MS } from './timing.ts';
import styles from './Field.module.css';

interface FieldProps {
  round: Round;
  winner?: Seat | null;
  /** The pixels at the top that the figures must leave free. */
  top?: number;
  /** Leaves room below each figure for a name plate, rather than for a health bar. */
  hasPlates?: boolean;
  className?: string;
  /** Elements that lie over the picture, such as name plates. */
  children?: (layout: Layout) => ReactNode;
}

/** A battle as a scene. Give it a new `key` for each battle. */
export function Field({
  round,
  winner = null,
  top = 0,
  hasPlates = false,
  className,
  children,
}: FieldProps): ReactNode {
  const [ref, size] = useSize();
  const restorations = useCanvasRestorations();
  const units = Math.max(...round.fighters.map(({ length }) => length));
  const space = useStable(size && { ...size, top, hasPlates, units });
  const layouts = useMemo(() => {
    const page = space && layoutFor(space);
    // A field that is hidden or squeezed has no room for figures.
    return page && page.scale > 0 ? { page, canvas: inPixels(page, canvasPixelRatio()) } : null;
  }, [space]);
  const durations = {
    '--regroup': `${round.volleyMs && REGROUP_MS}ms`,
    '--close-up': `${round.volleyMs < MIN_CLOSE_UP_MS ? 0 : round.volleyMs}ms`,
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
          <Fragment key={restorations}>
            <Backdrop layout={layouts.canvas} />
            <Figures layout={layouts.canvas} round={round} winner={winner} />
          </Fragment>
          {children?.(layouts.page)}
        </>
      )}
    </div>
  );
}
