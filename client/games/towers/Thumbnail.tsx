import './pictures.css';
import type { ReactNode } from 'react';
import type { Deck } from '../../../shared/games/towers/deck.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_ART } from './art.ts';
import { namesOf } from './text.ts';

export function Thumbnail({ loadout: { cards } }: { loadout: Deck }): ReactNode {
  const label = namesOf(cards) || 'No cards';
  return (
    <span className="towers-thumbnail" role="img" aria-label={label} title={label}>
      {cards.map((code) => (
        <Icon key={code} outline={CARD_ART[code].icon} />
      ))}
    </span>
  );
}
