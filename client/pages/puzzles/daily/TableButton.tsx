import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { puzzlePath } from '../../../net/address.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { DailyFacts } from './DailyFacts.tsx';
import { DailyTable } from './DailyTable.tsx';
import styles from './TableButton.module.css';
import { dayText } from './text.ts';
import type { Daily } from './use-daily.ts';

export function YesterdayLink({ daily, label }: { daily: Daily; label: string }): ReactNode {
  return (
    <Link href={puzzlePath(daily.puzzle.previousId)} className="button">
      {label}
    </Link>
  );
}

/** Opens the day's table, with the player's streak and their result to share. */
export function TableButton({ daily, label }: { daily: Daily; label: string }): ReactNode {
  const { puzzle, result, isOver, table } = daily;
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    // Others may have played since the table was fetched.
    table.retry();
    setOpen(true);
  };
  return (
    <>
      <Button onClick={open}>{label}</Button>
      {isOpen && (
        <Dialog
          title={t`Daily table, ${{ date: dayText(puzzle.date) }}`}
          onClose={() => setOpen(false)}
        >
          <DailyFacts daily={daily} />
          {result && (
            <div className={styles.result}>
              <p data-part="shared-result">{result}</p>
              <CopyButton text={result} label={t`Copy result`} className="primary" />
            </div>
          )}
          <DailyTable daily={daily} />
          {!isOver && <YesterdayLink daily={daily} label={t`Yesterday’s puzzle and solution`} />}
        </Dialog>
      )}
    </>
  );
}
