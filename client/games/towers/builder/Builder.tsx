import '../../../ui/chip.css';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import dice from 'game-icon:perspective-dice-six-faces-random';
import { useState, type ReactNode } from 'react';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { Deck } from '../../../../shared/games/towers/deck.ts';
import { cardOf, DECK_SIZE, type Rules } from '../../../../shared/games/towers/rules.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../game-client.ts';
import { cardName } from '../text.ts';
import { CardFacts, CardsByRace } from './CardsByRace.tsx';
import { DeckSlots } from './DeckSlots.tsx';
import { DeckTextDialog } from './DeckTextDialog.tsx';
import { exchange, randomDeck, readyMadeDecks } from './drafts.ts';
import tileStyles from './CardsByRace.module.css';
import styles from './Builder.module.css';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function Builder({
  rules,
  side,
  draft,
  onChange,
  title,
  tools,
}: EditorProps<Rules, Deck>): ReactNode {
  const { cards } = draft;
  const [picked, setPicked] = useState<CardCode | null>(null);
  const [rejected, setRejected] = useState<CardCode | null>(null);
  const [showsText, setShowsText] = useState(false);
  // The page may replace the draft while a card is selected.
  const selected = picked && cards.includes(picked) ? picked : null;
  const totalCost = cards.reduce((sum, code) => sum + cardOf(rules, code).cost, 0);
  const count = cards.length;
  const averageCost = count > 0 ? formatNumber(totalCost / count, ONE_DECIMAL) : '–';

  const change = (to: CardCode[]): void => {
    setPicked(null);
    setRejected(null);
    onChange({ cards: to });
  };
  const remove = (code: CardCode): void => change(cards.filter((each) => each !== code));
  const toggle = (code: CardCode): void => {
    if (cards.includes(code)) remove(code);
    else if (rules.bans.includes(code)) setRejected(code);
    else if (selected) change(exchange(cards, selected, code));
    else if (cards.length >= DECK_SIZE) setRejected(code);
    else change([...cards, code]);
  };
  const warningFor = (code: CardCode): string | null => {
    if (rules.bans.includes(code)) return t`Banned under these rules.`;
    return code === rejected ? t`Your deck is full. Take a card out first.` : null;
  };

  return (
    <section className={clsx('stack', styles.builder)} aria-label={title}>
      <div className={styles.head}>
        <h2>{title}</h2>
        <div className="row" role="group" aria-label={t`Ready-made decks`}>
          {readyMadeDecks(rules).map(({ title: label, deck }) => (
            <Button
              key={label}
              className="chip"
              aria-pressed={deck.cards.join() === cards.join()}
              onClick={() => change(deck.cards)}
            >
              {label}
            </Button>
          ))}
          <Button className="chip" onClick={() => change(randomDeck(rules).cards)}>
            <Icon outline={dice} />{' '}
            {t({
              message: 'Random',
              context: 'deck',
              comment: 'A button that makes a random deck.',
            })}
          </Button>
        </div>
        <div className="row">
          <Button onClick={() => setShowsText(true)}>{t`As text`}</Button>
          {tools}
        </div>
      </div>

      <div className={clsx('panel', styles.deck)}>
        <DeckSlots
          seat={side}
          cards={cards}
          rules={rules}
          selected={selected}
          onPress={(code) => (selected ? change(exchange(cards, selected, code)) : setPicked(code))}
        />
        <div className={styles.summary}>
          <p role="status">
            <strong>
              {t({
                message: `${count} of ${DECK_SIZE}`,
                context: 'deck',
                comment: 'How many cards the deck has.',
              })}
            </strong>{' '}
            ·{' '}
            <Trans>
              average cost <strong>{averageCost}</strong>
            </Trans>
            <span className="muted">
              {selected
                ? t`Now choose a card to swap with ${{ card: cardName(selected) }}.`
                : t`Choose a card here to move or replace it.`}
            </span>
          </p>
          <Button onClick={() => (selected ? remove(selected) : change([]))}>
            {selected
              ? t({
                  message: 'Take out',
                  context: 'deck',
                  comment: 'Removes a card from the deck.',
                })
              : t({
                  message: 'Clear',
                  context: 'deck',
                  comment: 'Removes all cards from the deck.',
                })}
          </Button>
        </div>
      </div>

      <CardsByRace rules={rules}>
        {(card) => (
          <button
            type="button"
            className={tileStyles.tile}
            aria-pressed={cards.includes(card.code)}
            data-banned={rules.bans.includes(card.code)}
            onClick={() => toggle(card.code)}
          >
            <CardFacts seat={side} card={card} rules={rules} warning={warningFor(card.code)} />
          </button>
        )}
      </CardsByRace>
      <p className="unseen" role="status">
        {rejected && warningFor(rejected)}
      </p>
      {showsText && (
        <DeckTextDialog
          deck={draft}
          rules={rules}
          onUse={(deck) => change(deck.cards)}
          onClose={() => setShowsText(false)}
        />
      )}
    </section>
  );
}
