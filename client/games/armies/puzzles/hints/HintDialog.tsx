import type { ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { ErrorText } from '../../../../ui/ErrorText.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import type { Hints, ShownHint } from './use-hints.ts';
import styles from './HintDialog.module.css';

const named = (item: string): ReactNode => (
  <b>
    <Name>{item}</Name>
  </b>
);

const listed = (items: string[]): ReactNode => named(items.join(' + '));

function describe(hint: ShownHint): ReactNode {
  switch (hint.kind) {
    case 'written':
      return hint.text;
    case 'units':
      return hint.count === 1
        ? 'The solution has only one unit.'
        : `The solution has ${hint.count} units.`;
    case 'unused':
      return <>The solution does without the {named(hint.item)}.</>;
    case 'used':
      return <>The solution uses the {named(hint.item)}.</>;
    case 'front':
      return <>The solution’s front unit carries: {listed(hint.items)}</>;
    case 'rear':
      return <>The solution’s last unit carries: {listed(hint.items)}</>;
  }
}

interface HintDialogProps {
  hints: Hints;
  onWatch: (solution: Army) => void;
}

export function HintDialog({ hints, onWatch }: HintDialogProps): ReactNode {
  const { shown, showNext, withSolution, isLoading, error, close } = hints;
  return (
    <Dialog title="Hints" onClose={close}>
      <ol className={styles.hints} aria-live="polite" data-part="puzzle-hints">
        {shown.map((hint) => (
          <li key={hint.kind}>
            <p>{describe(hint)}</p>
          </li>
        ))}
      </ol>
      {isLoading && (
        <p className="muted" role="status">
          Loading…
        </p>
      )}
      <ErrorText message={error} />
      <Button className="primary" aria-disabled={!showNext} onClick={showNext ?? undefined}>
        {showNext ? 'Next hint' : 'No more hints'}
      </Button>
      <Button onClick={() => withSolution(onWatch)}>
        <Glyph name="play" /> Watch the solution
      </Button>
    </Dialog>
  );
}
