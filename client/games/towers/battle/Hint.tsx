import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CardSelection } from '../input/use-card-selection.ts';
import { cardName } from '../text.ts';
import styles from './Board.module.css';

interface HintProps {
  selection: CardSelection;
  error: string | null;
  hasPlayed: boolean;
}

/** Shows the first-move hint or the last error, and reads out the keyboard's aim. */
export function Hint({ selection, error, hasPlayed }: HintProps): ReactNode {
  const { seat, chosen, aim } = selection;
  const hint = chosen ? t`Now choose a highlighted spot.` : t`Drag a card to your half.`;
  return (
    <>
      <div className={styles.hint} data-part="towers-guidance" data-seat={seat} role="status">
        {error ? <p className="error">{error}</p> : !hasPlayed && <p>{hint}</p>}
      </div>
      <p className="unseen" aria-live="polite">
        {chosen &&
          aim?.by === 'keys' &&
          t`${{ card: cardName(chosen) }}: row ${{ row: aim.cell.row }}, column ${{ column: aim.cell.column }}`}
      </p>
    </>
  );
}
