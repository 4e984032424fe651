import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import type { Rules } from '../../../../shared/games/towers/rules.ts';
import { Cost } from '../CardFace.tsx';
import { CARD_ART, RACES, type Race } from '../figures/card-art.ts';
import { CardPicture } from '../figures/pictures.tsx';
import { cardName, specialOf, statsOf } from '../text.ts';
import styles from './CardsByRace.module.css';

const RACE_NAMES: Record<Race, string> = {
  humans: t`Humans`,
  elves: t`Elves`,
  dwarves: t`Dwarves`,
  undead: t`Undead`,
};

interface CardFactsProps {
  card: Card;
  rules: Rules;
  seat?: Seat;
  /** Shown instead of the card's special ability. */
  warning?: string | null;
}

/** The content of an element with the `tile` class. */
export function CardFacts({ card, rules, seat, warning }: CardFactsProps): ReactNode {
  return (
    <>
      <CardPicture code={card.code} seat={seat} />
      <strong>{cardName(card.code)}</strong> <Cost cost={card.cost} />
      <span className={styles.stats}>
        {statsOf(card).map(([label, value], index) => (
          <span key={index}>
            <b>{value}</b> {label}{' '}
          </span>
        ))}
      </span>
      <span className={clsx(styles.special, warning ? 'warning' : 'muted')}>
        {warning ?? specialOf(card, rules)}
      </span>
    </>
  );
}

interface CardsByRaceProps {
  rules: Rules;
  children: (card: Card) => ReactNode;
}

export function CardsByRace({ rules, children }: CardsByRaceProps): ReactNode {
  return (
    <div className={styles.races}>
      {RACES.map((race) => (
        <div key={race} role="group" aria-label={RACE_NAMES[race]}>
          <h3 className="caption">{RACE_NAMES[race]}</h3>
          {rules.cards
            .filter(({ code }) => CARD_ART[code].race === race)
            .sort((a, b) => a.cost - b.cost)
            .map((card) => (
              <Fragment key={card.code}>{children(card)}</Fragment>
            ))}
        </div>
      ))}
    </div>
  );
}
