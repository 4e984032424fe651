import { t } from '@lingui/core/macro';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { rulesOf } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import type { DailyPuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { Stars } from '../../../games/armies/puzzles/Stars.tsx';
import { puzzleName } from '../../../games/armies/puzzles/wording.ts';
import { Thumbnail } from '../../../games/armies/Thumbnail.tsx';
import { DAILY_PATH } from '../../../net/address.ts';
import { useApi } from '../../../net/use-api.ts';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import styles from './DailyCard.module.css';
import { DailyFacts } from './DailyFacts.tsx';
import { TableButton, YesterdayLink } from './TableButton.tsx';
import { rankText } from './text.ts';
import { useDaily, type Daily } from './use-daily.ts';

function OwnResult({ daily: { progress, table } }: { daily: Daily }): ReactNode {
  if (!progress?.attempts) return null;
  if (!progress.best)
    return <p>{t`Unsolved so far. Attempts: ${{ attempts: progress.attempts }}`}</p>;
  return (
    <p>
      <Stars count={progress.best.stars} /> {rankText(table.value)}
    </p>
  );
}

function Today({ puzzle, onOver }: { puzzle: DailyPuzzleView; onOver: () => void }): ReactNode {
  const daily = useDaily(puzzle);
  useEffect(() => {
    if (daily.isOver) onOver();
  }, [daily.isOver, onOver]);
  return (
    <>
      <h3>{puzzleName(puzzle)}</h3>
      <div className={styles.enemy}>
        <Thumbnail loadout={puzzle.enemy} rules={rulesOf({})} side={1} />
      </div>
      <OwnResult daily={daily} />
      <DailyFacts daily={daily} />
      <div className={styles.buttons}>
        <Link href={DAILY_PATH} className="button primary">
          {daily.progress?.best ? t`Play again` : t`Play`}
        </Link>
        <TableButton daily={daily} label={t({ message: 'Table', context: 'standings' })} />
        <YesterdayLink daily={daily} label={t`Yesterday`} />
      </div>
    </>
  );
}

/** Today's puzzle, which gives way to the next at midnight. */
export function DailyCard(): ReactNode {
  const today = useApi('GET /api/puzzles/daily');
  return (
    <section className={`panel ${styles.card}`} aria-labelledby="daily">
      <h2 id="daily" className="caption">
        {t`Today’s puzzle`}
      </h2>
      {today.value ? (
        <Today key={today.value.id} puzzle={today.value} onOver={today.retry} />
      ) : (
        <LoadStatus of={today} />
      )}
    </section>
  );
}
