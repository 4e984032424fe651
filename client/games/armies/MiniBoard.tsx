import { useMemo, type ReactNode } from 'react';
import type { Setup, View } from '../../../shared/games/armies/view.ts';
import { useIsOnScreen } from '../../ui/use-is-on-screen.ts';
import { Field } from './scene/Field.tsx';
import { HealthBars } from './scene/HealthBars.tsx';
import { stillOf } from './scene/round.ts';
import styles from './MiniBoard.module.css';

/** A still picture that is painted only while it can be seen, since a lobby may list dozens. */
export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  const [ref, isOnScreen] = useIsOnScreen(false);
  const round = useMemo(() => stillOf(setup, view), [setup, view]);
  return (
    <div ref={ref} className={styles.board} data-part="mini-board" aria-hidden="true">
      {isOnScreen && (
        <Field round={round}>
          {(layout) => <HealthBars layout={layout} formation={round.after} />}
        </Field>
      )}
    </div>
  );
}
