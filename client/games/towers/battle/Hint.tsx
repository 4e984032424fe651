import type { ReactNode } from 'react';
import { CARD_NAMES } from '../../../../shared/games/towers/cards.ts';
import { asSentence } from '../../../i18n/translate.ts';
import type { CardSelection } from '../input/use-card-selection.ts';
import styles from './Board.module.css';

interface HintProps {
  selection: CardSelection;
  error: string | null;
  hasPlayed: boolean;
}

/** Shows the first-move hint or the last error, and reads out the keyboard's aim. */
export function Hint({ selection, error, hasPlayed }: HintProps): ReactNode {
  const { seat, chosen, aim } = selection;
  const hint = chosen ? 'Now choose a highlighted spot.' : 'Drag a card to your half.';
  return (
    <>
      <div className={styles.hint} data-part="towers-guidance" data-seat={seat} role="status">
        {error ? <p className="error">{asSentence(error)}</p> : !hasPlayed && <p>{hint}</p>}
      </div>
      <p className="unseen" aria-live="polite">
        {chosen &&
          aim?.by === 'keys' &&
          `${CARD_NAMES[chosen]}: row ${aim.cell.row}, column ${aim.cell.column}`}
      </p>
    </>
  );
}
