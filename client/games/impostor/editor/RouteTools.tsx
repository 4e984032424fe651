import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Point } from '../../../../shared/games/impostor/grid.ts';
import { shift } from '../../../../shared/games/impostor/paths.ts';
import { parseRoute } from '../../../../shared/games/impostor/route.ts';
import { MAX_ROUTE_POINTS } from '../../../../shared/games/impostor/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { describeRoute, closingStops } from './route-editing.ts';
import styles from './RouteTools.module.css';

interface RouteToolsProps {
  route: Point[];
  longestStep: number;
  onChange: (route: Point[]) => void;
  /** Null if there is nothing to undo. */
  onUndo: (() => void) | null;
}

export function RouteTools({ route, longestStep, onChange, onUndo }: RouteToolsProps): ReactNode {
  const isLoop = parseRoute(route, longestStep).ok;
  const closed = [...route, ...closingStops(route, longestStep)];
  const canClose = closed.length > route.length && closed.length <= MAX_ROUTE_POINTS;
  const tools = [
    { label: t`Undo`, act: onUndo },
    { label: t`Clear`, act: route.length > 0 ? () => onChange([]) : null },
    { label: t`Close loop`, act: canClose ? () => onChange(closed) : null },
    {
      label: t({
        message: 'Shift start',
        comment: 'A button that makes a loop start at its next stop.',
      }),
      act: isLoop && route.length > 1 ? () => onChange(shift(route, 1)) : null,
    },
  ];
  return (
    <div className={styles.tools}>
      {tools.map(({ label, act }) => (
        <Button key={label} aria-disabled={!act} onClick={act ?? undefined}>
          {label}
        </Button>
      ))}
      <p role="status" className={isLoop ? 'good' : 'warning'}>
        {describeRoute(route, longestStep)}
      </p>
    </div>
  );
}
