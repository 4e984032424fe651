import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../../../net/request.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { useAction } from '../../../ui/use-action.ts';
import type { RequestRow } from './request-rows.ts';
import styles from './CheckInRequests.module.css';

/** A tap that comes sooner after a row has appeared or moved was meant for something else. */
const SETTLE_MS = 700;

interface RequestCardProps {
  seasonId: string;
  row: RequestRow;
  /** Its position in the list. */
  place: number;
  name: string;
  warning: string | null;
}

export function RequestCard({ seasonId, row, place, name, warning }: RequestCardProps): ReactNode {
  const { playerId, memberId, number, isWaiting } = row;
  const action = useAction();
  const [outcome, setOutcome] = useState<string | null>(null);
  const [settledPlace, setSettledPlace] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettledPlace(place), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [place]);

  const isDisabled = action.isBusy || settledPlace !== place;
  const answer = (confirmed: boolean): void => {
    if (isDisabled) return;
    action.run(async () => {
      const reply = await request('season:confirm', { seasonId, playerId, memberId, confirmed });
      if (reply.ok)
        setOutcome(
          confirmed
            ? t({ message: 'Confirmed.', comment: 'A request to check in.' })
            : t({ message: 'Declined.', comment: 'A request to check in.' }),
        );
      return reply;
    });
  };
  const problem = action.error ?? warning;
  return (
    <li className={clsx(styles.request, !isWaiting && styles.answered)}>
      <span className={styles.number}>{number}</span>
      <bdi className={styles.name}>{name}</bdi>
      <small className={clsx(styles.note, isWaiting ? 'warning' : 'muted')} role="status">
        {isWaiting ? problem : !action.isBusy && (outcome ?? t`They are no longer waiting.`)}
      </small>
      {isWaiting && (
        <div className={styles.answers}>
          <Button
            className="primary"
            aria-label={t`Confirm ${name}, number ${number}`}
            aria-disabled={isDisabled}
            onClick={() => answer(true)}
          >
            {t`Confirm`}
          </Button>
          <IconButton
            glyph="close"
            label={t`Decline ${name}, number ${number}`}
            title={t`Decline`}
            aria-disabled={isDisabled}
            onClick={() => answer(false)}
          />
        </div>
      )}
    </li>
  );
}
