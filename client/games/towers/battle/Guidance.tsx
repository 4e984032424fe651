import type { ReactNode } from 'react';
import { CARD_NAMES } from '../../../../shared/games/towers/cards.ts';
import { asSentence } from '../../../ui/ErrorText.tsx';
import type { Play } from '../play/use-play.ts';

interface GuidanceProps {
  play: Play;
  refusal: string | null;
  hasPlayed: boolean;
}

/** How to make a first move, why one was refused, and for a screen reader where the keys aim. */
export function Guidance({ play, refusal, hasPlayed }: GuidanceProps): ReactNode {
  const { seat, chosen, aim } = play;
  const hint = chosen ? 'Now choose a lit spot.' : 'Drag a card to your half.';
  return (
    <>
      <div className="towers-guidance" data-seat={seat} role="status">
        {refusal ? <p className="error">{asSentence(refusal)}</p> : !hasPlayed && <p>{hint}</p>}
      </div>
      <p className="unseen" aria-live="polite">
        {chosen &&
          aim?.by === 'keys' &&
          `${CARD_NAMES[chosen]}: row ${aim.cell.row}, column ${aim.cell.column}`}
      </p>
    </>
  );
}
