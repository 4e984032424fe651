import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import { cardOf, DECK_SIZE, HAND_SIZE, type Rules } from '../../../../shared/games/towers/rules.ts';
import { CardFace } from '../CardFace.tsx';
import cardStyles from '../CardFace.module.css';
import styles from './DeckSlots.module.css';

const PARTS = [
  { title: t`Opening hand`, start: 0, length: HAND_SIZE },
  {
    title: t({ message: 'Reserve', context: 'deck' }),
    start: HAND_SIZE,
    length: DECK_SIZE - HAND_SIZE,
  },
];

interface DeckSlotsProps {
  cards: CardCode[];
  rules: Rules;
  seat: Seat;
  selected: CardCode | null;
  onPress: (code: CardCode) => void;
}

export function DeckSlots({ cards, rules, seat, selected, onPress }: DeckSlotsProps): ReactNode {
  return PARTS.map(({ title, start, length }) => (
    <div key={start} className={styles.slots} role="group" aria-label={title}>
      <h3 className="caption">{title}</h3>
      {Array.from({ length }, (_, index) => {
        const code = cards[start + index];
        return code ? (
          <button
            key={index}
            type="button"
            className={cardStyles.card}
            aria-pressed={code === selected}
            onClick={() => onPress(code)}
          >
            <CardFace code={code} cost={cardOf(rules, code).cost} seat={seat} />
          </button>
        ) : (
          <span key={index} className={clsx('muted', styles.empty)}>
            {t({
              message: 'Empty',
              context: 'deck',
              comment: 'A place in the deck that has no card.',
            })}
          </span>
        );
      })}
    </div>
  ));
}
