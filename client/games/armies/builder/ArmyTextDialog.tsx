import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { readArmyText, writeArmyText } from '../../../../shared/games/armies/text.ts';
import { errorText } from '../../../i18n/translate.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { ItemIds } from '../ItemIds.tsx';
import styles from './ArmyTextDialog.module.css';

interface ArmyTextDialogProps {
  army: Army;
  rules: Rules;
  onUse: (army: Army) => void;
  onClose: () => void;
}

export function ArmyTextDialog({ army, rules, onUse, onClose }: ArmyTextDialogProps): ReactNode {
  const [text, setText] = useState(writeArmyText(army));
  const read = readArmyText(text, 1, rules);
  const submit = (): void => {
    if (!read.ok) return;
    onUse(at(read.value.armies, 0));
    onClose();
  };

  return (
    <Dialog title={t`Army as text`} onClose={onClose}>
      <p className="muted">
        {t`Copy it, or paste another: a line for each unit, with a name and its items.`}
      </p>
      <textarea
        className={clsx('input', styles.text)}
        aria-label={t`Army text`}
        aria-invalid={!read.ok}
        rows={7}
        translate="no"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {read.ok ? (
        read.value.notes.map((note) => (
          <p key={note.message} className="muted">
            {errorText(note)}
          </p>
        ))
      ) : (
        <ErrorText message={errorText(read.error)} />
      )}
      <div className="row">
        <Button className="primary" aria-disabled={!read.ok} onClick={submit}>
          {t`Use this army`}
        </Button>
        <CopyButton text={text} label={t`Copy`} />
      </div>
      <ItemIds items={rules.items} />
    </Dialog>
  );
}
