import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Deck } from '../../../shared/games/towers/deck.ts';
import { CardPicture } from './figures/pictures.tsx';
import { namesOf } from './text.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout: { cards }, side }: { loadout: Deck; side?: Seat }): ReactNode {
  const label = namesOf(cards) || t`No cards`;
  return (
    <span className={styles.thumbnail} role="img" aria-label={label} title={label}>
      {cards.map((code) => (
        <CardPicture key={code} code={code} seat={side} />
      ))}
    </span>
  );
}
