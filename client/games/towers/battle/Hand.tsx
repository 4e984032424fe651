import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import {
  cardOf,
  MAX_MANA,
  TICKS_PER_SECOND,
  type Rules,
} from '../../../../shared/games/towers/rules.ts';
import { CardFace } from '../CardFace.tsx';
import cardStyles from '../CardFace.module.css';
import styles from './Hand.module.css';

interface HandProps {
  seat: Seat;
  label: string;
  isFar: boolean;
  cards: CardCode[];
  /** Cards that have been played, and not yet replaced by the server. */
  spent: CardCode[];
  mana: number;
  countdown: number;
  /** Null where the costs are unknown. */
  rules: Rules | null;
  /** Makes the cards playable. */
  controlsOf?: (card: CardCode) => ComponentProps<'button'>;
}

export function Hand({
  seat,
  label,
  isFar,
  cards,
  spent,
  mana,
  countdown,
  rules,
  controlsOf,
}: HandProps): ReactNode {
  // Mana is gained each time the countdown reaches a whole second.
  const seconds = countdown / TICKS_PER_SECOND;
  const towardsNext = Math.ceil(seconds) - seconds;
  const fractionalMana = Math.min(MAX_MANA, mana + towardsNext);
  return (
    <div className={styles.hand} role="group" aria-label={label} data-side={seat} data-far={isFar}>
      <div className={styles.cards}>
        {cards.map((code, slot) => {
          const cost = rules && cardOf(rules, code).cost;
          const state = spent.includes(code)
            ? 'spent'
            : cost !== null && cost > mana
              ? 'unaffordable'
              : 'ready';
          const attributes = {
            className: cardStyles.card,
            'data-state': state,
          };
          const face = (
            <>
              {state === 'unaffordable' && (
                <span
                  className={cardStyles.charge}
                  style={{ transform: `scaleY(${fractionalMana / (cost ?? 1)})` }}
                />
              )}
              <CardFace key={code} code={code} cost={cost} seat={seat} />
            </>
          );
          return controlsOf ? (
            <button
              key={slot}
              type="button"
              aria-keyshortcuts={`${slot + 1}`}
              aria-disabled={state === 'spent'}
              {...attributes}
              {...controlsOf(code)}
            >
              {face}
              <kbd aria-hidden="true">{slot + 1}</kbd>
            </button>
          ) : (
            <div key={slot} {...attributes}>
              {face}
            </div>
          );
        })}
      </div>
      <div
        className={styles.mana}
        role="meter"
        aria-label={t`Mana`}
        aria-valuemin={0}
        aria-valuemax={MAX_MANA}
        aria-valuenow={mana}
      >
        <span className="caption">{t`Mana`}</span> <strong>{mana}</strong>
        <span className={styles.manaBar}>
          <span style={{ transform: `scaleX(${fractionalMana / MAX_MANA})` }} />
          <span style={{ transform: `scaleX(${mana / MAX_MANA})` }} />
        </span>
      </div>
    </div>
  );
}
