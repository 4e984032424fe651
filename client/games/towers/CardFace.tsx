import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CARD_NAMES, type CardCode } from '../../../shared/games/towers/cards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_ART } from './art.ts';
import styles from './CardFace.module.css';

export function Cost({ cost }: { cost: number }): ReactNode {
  return (
    <span className={styles.cost}>
      {cost}
      <span className="unseen"> mana</span>
    </span>
  );
}

/** The content of an element with the `card` class. The cost is null if it is unknown. */
export function CardFace({ code, cost }: { code: CardCode; cost: number | null }): ReactNode {
  return (
    <>
      <Icon outline={CARD_ART[code].icon} />
      <span className={clsx('clip', styles.name)}>{CARD_NAMES[code]}</span>{' '}
      {cost !== null && <Cost cost={cost} />}
    </>
  );
}
