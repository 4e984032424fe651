import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Item } from '../../../../../shared/games/armies/items.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import type { Held } from '../../builder/market/moves.ts';
import type { Outlook } from './outlook.ts';
import type { Preview } from './preview.ts';
import styles from './Hint.module.css';

const GLYPHS = { win: 'check', loss: 'close', draw: 'pause' } as const;

function verdictOf({ outlook, isOfMove, receiver }: Preview, item: Item | undefined): ReactNode {
  const { result, standing } = outlook;
  if (receiver && item) {
    const [thing, unit] = [<Name>{item.name}</Name>, <Name>{receiver.name}</Name>];
    return {
      win: (
        <>
          The {thing} on {unit} beats it, <b>{standing} left standing</b>
        </>
      ),
      loss: (
        <>
          The {thing} on {unit} loses, <b>{standing} of theirs left</b>
        </>
      ),
      draw: (
        <>
          The {thing} on {unit} <b>draws with it</b>
        </>
      ),
    }[result];
  }
  if (isOfMove) {
    return {
      win: (
        <>
          That way you beat it, <b>{standing} left standing</b>
        </>
      ),
      loss: (
        <>
          That way you lose, <b>{standing} of theirs left</b>
        </>
      ),
      draw: (
        <>
          That way you <b>draw with it</b>
        </>
      ),
    }[result];
  }
  return {
    win: (
      <>
        You beat their last army, <b>{standing} left standing</b>
      </>
    ),
    loss: (
      <>
        You lose to their last army, <b>{standing} of theirs left</b>
      </>
    ),
    draw: (
      <>
        You <b>draw</b> with their last army
      </>
    ),
  }[result];
}

function adviceFor({ held, isDragging, isEmpty, isEdited, preview }: HintProps): string {
  if (isDragging) return held?.item ? 'Drop it on a unit.' : 'Drop the unit in its new place.';
  if (held?.from === 'unit') return 'Tap another unit, or the wagon.';
  if (held?.item) return 'Now tap the unit that gets it.';
  if (held) return 'Tap an item for this unit, or a place to move it to.';
  if (isEmpty) return 'Tap an item, and then the empty place.';
  // The winner of a battle starts with a winning hint, and must not think that it will last.
  if (preview.outlook.result === 'win')
    return isEdited
      ? 'But they can change their army too.'
      : 'But they will shop too. Tap an item to stay ahead.';
  return isEdited
    ? 'Try other items, or drag your units into another order.'
    : 'Drag or tap items onto your units, then press Ready.';
}

interface HintProps {
  preview: Preview;
  held: Held | null;
  isDragging: boolean;
  isEmpty: boolean;
  /** Whether the draft differs from the last army. */
  isEdited: boolean;
  className?: string;
}

/** How the draft would do against the opponent's last army, and what to do next. */
export function Hint(props: HintProps): ReactNode {
  const { preview, held, isEmpty, className } = props;
  const { result } = preview.outlook;
  return (
    <div
      className={clsx(styles.hint, className)}
      data-part="hint"
      data-result={result}
      aria-live="polite"
      aria-atomic
    >
      <Glyph name={GLYPHS[result]} />
      <div>
        <p data-part="verdict">
          {isEmpty && !preview.isOfMove ? 'Your army has no units' : verdictOf(preview, held?.item)}
        </p>
        <p className={styles.advice}>{adviceFor(props)}</p>
      </div>
    </div>
  );
}

/** The few words under a unit that say how a move to it would end. */
export function OutlookNote({ outlook, isIdle }: { outlook: Outlook; isIdle: boolean }): ReactNode {
  const { result, standing } = outlook;
  return (
    <>
      {isIdle && <span className={clsx('warning', styles.idle)}>Attacks later </span>}
      <span className={styles.note} data-result={result}>
        {{ win: `Win, ${standing} left`, loss: `Loss, ${standing} left`, draw: 'Draw' }[result]}
      </span>
    </>
  );
}
