import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { move } from '../../../ui/motion.ts';
import { easeOut } from './timing.ts';

interface BarProps {
  /** From 0 to 1. */
  level: number;
  /** A pale stretch reaches on to here, for what has just been lost. */
  levelBefore?: number;
  settleMs: number;
}

/** A health bar, which glides to each new level. */
export function Bar({ level, levelBefore, settleMs }: BarProps): ReactNode {
  const fill = useRef<HTMLDivElement>(null);
  const shown = useRef(level);
  const glideTo = useEffectEvent((to: number) => {
    const from = shown.current;
    return move(from === to ? 0 : settleMs, (share) => {
      shown.current = from + (to - from) * easeOut(share);
      if (fill.current) fill.current.style.transform = `scaleX(${shown.current})`;
    });
  });
  useLayoutEffect(() => glideTo(level), [level]);

  return (
    <div className="bar">
      {levelBefore !== undefined && (
        <div className="bar-trail" style={{ width: `${100 * levelBefore}%` }} />
      )}
      <div ref={fill} className="bar-fill" />
    </div>
  );
}
