import { Trans } from '@lingui/react/macro';
import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { CardCode } from '../../../shared/games/towers/cards.ts';
import { CardPicture } from './figures/pictures.tsx';
import { cardName } from './text.ts';
import styles from './CardFace.module.css';

export function Cost({ cost }: { cost: number }): ReactNode {
  return (
    <span className={styles.cost}>
      <Trans comment="A card’s cost. Only the number shows: keep all else inside the tag.">
        {cost}
        <span className="unseen"> mana</span>
      </Trans>
    </span>
  );
}

interface CardFaceProps {
  code: CardCode;
  /** Null if it is unknown. */
  cost: number | null;
  seat?: Seat;
}

/** The content of an element with the `card` class. */
export function CardFace({ code, cost, seat }: CardFaceProps): ReactNode {
  const name = cardName(code);
  return (
    <>
      <CardPicture code={code} seat={seat} />
      <span className={styles.name} style={{ '--letters': name.length } as CSSProperties}>
        {name}
      </span>{' '}
      {cost !== null && <Cost cost={cost} />}
    </>
  );
}
