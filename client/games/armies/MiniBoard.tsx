import { useMemo, type ReactNode } from 'react';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import { Field } from './scene/Field.tsx';
import { HealthBars } from './scene/HealthBars.tsx';
import { stillOf } from './scene/round.ts';
import styles from './MiniBoard.module.css';

const margins = (width: number): { top: number; bottom: number } => ({
  top: 4,
  bottom: width / 28,
});

/** A still picture, since a lobby may show dozens. */
export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  const round = useMemo(() => stillOf(setup, view), [setup, view]);
  return (
    <div data-part="mini-board" aria-hidden="true">
      <Field round={round} margins={margins} className={styles.field}>
        {(layout) => <HealthBars layout={layout} formation={round.after} />}
      </Field>
    </div>
  );
}
