import { t } from '@lingui/core/macro';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import { move } from '../../../ui/motion.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { useSize } from '../../../ui/use-size.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { titleOf } from '../names.ts';
import type { Scene } from './animation.ts';
import { Renderer } from './renderer.ts';
import { END, STILL_TIME } from './timing.ts';
import styles from './Field.module.css';

/** Without animation, a round is shown as its attacks land, and a battle's end as it is left. */
function stillTimeOf({ view, winner }: Scene): number {
  const hasEnded = winner !== null || view.health.includes(0);
  return hasEnded || !view.log[0]?.attacks.length ? END : STILL_TIME;
}

export function Field({ scene, roundMs }: { scene: Scene; roundMs: number }): ReactNode {
  const { view, winner, health } = scene;
  const setup = useStable(scene.setup);
  const [measured, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer | null>(null);
  const time = useRef(0);

  const paint = useEffectEvent(() => {
    const isStill = roundMs === 0 || reducedMotion.matches;
    renderer.current?.paint(scene, isStill ? stillTimeOf(scene) : time.current);
  });
  const animate = useEffectEvent(() =>
    move(roundMs * END, (progress) => {
      time.current = progress * END;
      paint();
    }),
  );
  // Only a new round starts an animation: not a new speed or size, nor the result.
  useLayoutEffect(() => animate(), [view.round]);
  useLayoutEffect(() => {
    const isVisible = size && size.width > 0 && size.height > 0;
    renderer.current =
      canvas.current && isVisible ? new Renderer(canvas.current, size, setup) : null;
  }, [size, setup]);
  useLayoutEffect(() => paint(), [size, setup, winner, health, roundMs]);

  const [firstFighter, secondFighter] = bySeat((seat) => titleOf(setup.fighters[seat]));
  const [firstCell, secondCell] = bySeat((seat) => view.cells[seat].join(', '));
  return (
    <div
      ref={measured}
      className={styles.field}
      data-part="arena-field"
      role="img"
      aria-label={t`Room with ${firstFighter} at ${firstCell} and ${secondFighter} at ${secondCell}`}
    >
      <canvas ref={canvas} />
    </div>
  );
}
