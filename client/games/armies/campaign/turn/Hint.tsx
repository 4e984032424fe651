import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Item } from '../../../../../shared/games/armies/items.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { Name } from '../../../../ui/Name.tsx';
import type { Held } from '../../builder/market/moves.ts';
import { itemName } from '../../item-name.ts';
import type { Outlook } from './outlook.ts';
import type { Preview } from './preview.ts';
import styles from './Hint.module.css';

const GLYPHS = { win: 'check', loss: 'close', draw: 'pause' } as const;

function verdictOfGift({ result, standing }: Outlook, item: string, unit: string): ReactNode {
  return {
    win: (
      <Trans comment="“It” is the opponent’s last army, and the number counts units.">
        The <Name>{item}</Name> on <Name>{unit}</Name> beats it, <b>{standing} left standing</b>
      </Trans>
    ),
    loss: (
      <Trans>
        The <Name>{item}</Name> on <Name>{unit}</Name> loses, <b>{standing} of theirs left</b>
      </Trans>
    ),
    draw: (
      <Trans>
        The <Name>{item}</Name> on <Name>{unit}</Name> <b>draws with it</b>
      </Trans>
    ),
  }[result];
}

function verdictOf({ outlook, isOfMove, receiver }: Preview, item: Item | undefined): ReactNode {
  if (receiver && item) return verdictOfGift(outlook, itemName(item.name), receiver.name);
  const { result, standing } = outlook;
  if (isOfMove) {
    return {
      win: (
        <Trans comment="“It” is the opponent’s last army, and the number counts units.">
          That way you beat it, <b>{standing} left standing</b>
        </Trans>
      ),
      loss: (
        <Trans>
          That way you lose, <b>{standing} of theirs left</b>
        </Trans>
      ),
      draw: (
        <Trans>
          That way you <b>draw with it</b>
        </Trans>
      ),
    }[result];
  }
  return {
    win: (
      <Trans>
        You beat their last army, <b>{standing} left standing</b>
      </Trans>
    ),
    loss: (
      <Trans>
        You lose to their last army, <b>{standing} of theirs left</b>
      </Trans>
    ),
    draw: (
      <Trans>
        You <b>draw</b> with their last army
      </Trans>
    ),
  }[result];
}

function adviceFor({ held, isDragging, isEmpty, isEdited, preview }: HintProps): string {
  if (isDragging) return held?.item ? t`Drop it on a unit.` : t`Drop the unit in its new place.`;
  if (held?.from === 'unit') return t`Tap another unit, or the wagon.`;
  if (held?.item) return t`Now tap the unit that gets it.`;
  if (held) return t`Tap an item for this unit, or a place to move it to.`;
  if (isEmpty) return t`Tap an item, and then the empty place.`;
  // The winner of a battle starts with a winning hint, and must not think that it will last.
  if (preview.outlook.result === 'win')
    return isEdited
      ? t`But they can change their army too.`
      : t`But they will shop too. Tap an item to stay ahead.`;
  return isEdited
    ? t`Try other items, or drag your units into another order.`
    : t`Drag or tap items onto your units, then press Ready.`;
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
    <div className={clsx(styles.place, className)}>
      <div
        className={styles.hint}
        data-part="hint"
        data-result={result}
        aria-live="polite"
        aria-atomic
      >
        <Glyph name={GLYPHS[result]} />
        <div>
          <p data-part="verdict">
            {isEmpty && !preview.isOfMove
              ? t`Your army has no units`
              : verdictOf(preview, held?.item)}
          </p>
          <p className={styles.advice}>{adviceFor(props)}</p>
        </div>
      </div>
    </div>
  );
}

/** The few words under a unit that say how a move to it would end. */
export function OutlookNote({ outlook, isIdle }: { outlook: Outlook; isIdle: boolean }): ReactNode {
  const { result, standing } = outlook;
  return (
    <>
      {isIdle && <span className={clsx('warning', styles.idle)}>{t`Attacks later`} </span>}
      <span className={styles.note} data-result={result}>
        {
          {
            win: t({
              message: `Win, ${standing} left`,
              comment: 'Under a unit, about 12 letters. The number counts the winner’s units.',
            }),
            loss: t({
              message: `Loss, ${standing} left`,
              comment: 'Under a unit, about 12 letters. The number counts the winner’s units.',
            }),
            draw: t({ message: 'Draw', context: 'result' }),
          }[result]
        }
      </span>
    </>
  );
}
