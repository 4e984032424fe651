import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { ErrorText } from '../../../../ui/ErrorText.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { itemName } from '../../item-name.ts';
import { puzzleText } from '../wording.ts';
import type { Hints, ShownHint } from './use-hints.ts';
import styles from './HintDialog.module.css';

const Items = ({ children }: { children: string }): ReactNode => (
  <b>
    <Name>{children}</Name>
  </b>
);

function describe(hint: ShownHint): ReactNode {
  if (hint.kind === 'written') return puzzleText(hint.text);
  if (hint.kind === 'units') {
    const { count } = hint;
    return count === 1 ? t`The solution has only one unit.` : t`The solution has ${count} units.`;
  }
  if ('item' in hint) {
    const item = itemName(hint.item);
    return hint.kind === 'used' ? (
      <Trans>
        The solution uses the <Items>{item}</Items>.
      </Trans>
    ) : (
      <Trans>
        The solution does without the <Items>{item}</Items>.
      </Trans>
    );
  }
  const items = hint.items.map(itemName).join(' + ');
  return hint.kind === 'front' ? (
    <Trans>
      The solution’s front unit carries: <Items>{items}</Items>
    </Trans>
  ) : (
    <Trans>
      The solution’s last unit carries: <Items>{items}</Items>
    </Trans>
  );
}

interface HintDialogProps {
  hints: Hints;
  onWatch: (solution: Army) => void;
}

export function HintDialog({ hints, onWatch }: HintDialogProps): ReactNode {
  const { shown, showNext, withSolution, isLoading, error, close } = hints;
  return (
    <Dialog title={t`Hints`} onClose={close}>
      <ol className={styles.hints} aria-live="polite" data-part="puzzle-hints">
        {shown.map((hint) => (
          <li key={hint.kind}>
            <p>{describe(hint)}</p>
          </li>
        ))}
      </ol>
      {isLoading && (
        <p className="muted" role="status">
          {t`Loading…`}
        </p>
      )}
      <ErrorText message={error} />
      <Button className="primary" aria-disabled={!showNext} onClick={showNext ?? undefined}>
        {showNext ? t`Next hint` : t`No more hints`}
      </Button>
      <Button onClick={() => withSolution(onWatch)}>
        <Glyph name="play" /> {t`Watch the solution`}
      </Button>
    </Dialog>
  );
}
