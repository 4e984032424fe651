import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import { CARD_NAMES, type CardCode } from '../../../shared/games/towers/cards.ts';
import { CardPicture } from './figures/pictures.tsx';
import styles from './CardFace.module.css';

export function Cost({ cost }: { cost: number }): ReactNode {
  return (
    <span className={styles.cost}>
      {cost}
      <span className="unseen"> mana</span>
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
  return (
    <>
      <CardPicture code={code} seat={seat} />
      <span className={clsx('clip', styles.name)}>{CARD_NAMES[code]}</span>{' '}
      {cost !== null && <Cost cost={cost} />}
    </>
  );
}
