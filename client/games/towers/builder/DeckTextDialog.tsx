import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { parseDeck, type Deck } from '../../../../shared/games/towers/deck.ts';
import type { Rules } from '../../../../shared/games/towers/rules.ts';
import { errorText } from '../../../i18n/translate.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Form } from '../../../ui/Form.tsx';
import { cardName, namesOf } from '../text.ts';
import styles from './DeckTextDialog.module.css';

interface DeckTextDialogProps {
  deck: Deck;
  rules: Rules;
  onUse: (deck: Deck) => void;
  onClose: () => void;
}

export function DeckTextDialog({ deck, rules, onUse, onClose }: DeckTextDialogProps): ReactNode {
  const [text, setText] = useState(deck.cards.join(' '));
  const read = parseDeck(text.toUpperCase(), rules);
  const adopt = (): void => {
    if (!read.ok) return;
    onUse(read.value);
    onClose();
  };

  return (
    <Dialog title={t`Deck as text`} onClose={onClose}>
      <Form onSubmit={adopt}>
        <p className="muted">
          {t`Copy it, or paste another: a code for each card, opening hand first.`}
        </p>
        <input
          className="input"
          aria-label={t`Deck text`}
          aria-invalid={!read.ok}
          translate="no"
          spellCheck={false}
          autoCapitalize="characters"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {read.ok ? (
          <p>{namesOf(read.value.cards)}</p>
        ) : (
          <ErrorText message={errorText(read.error)} />
        )}
        <ul className={clsx('muted', styles.codes)} aria-label={t`Codes`}>
          {rules.cards.map(({ code }) => (
            <li key={code}>
              <b translate="no">{code}</b> {cardName(code)}
            </li>
          ))}
        </ul>
        <div className="row">
          <Button type="submit" className="primary" aria-disabled={!read.ok}>
            {t`Use this deck`}
          </Button>
          <CopyButton text={text} label={t`Copy`} />
        </div>
      </Form>
    </Dialog>
  );
}
