import type { ReactNode } from 'react';
import type { Deck } from '../../../shared/games/towers/deck.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_ART } from './art.ts';
import { namesOf } from './text.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout: { cards } }: { loadout: Deck }): ReactNode {
  const label = namesOf(cards) || 'No cards';
  return (
    <span className={styles.thumbnail} role="img" aria-label={label} title={label}>
      {cards.map((code) => (
        <Icon key={code} outline={CARD_ART[code].icon} />
      ))}
    </span>
  );
}
