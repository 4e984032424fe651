import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { matchPath } from '../../net/address.ts';
import { request } from '../../net/request.ts';
import { useMatch } from '../../net/use-match.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { seatName } from '../../ui/player-name.ts';
import { useAction, type Task } from '../../ui/use-action.ts';
import styles from './Result.module.css';

interface RematchProps {
  match: Match;
  mySeat: Seat | null;
  /** Of the button. */
  className: string;
}

interface RematchButtonProps {
  matchId: string;
  label: string;
  className: string;
}

function RematchButton({ matchId, label, className }: RematchButtonProps): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const ask: Task = async () => {
    const reply = await request('match:rematch', { matchId });
    if (reply.ok) navigate(matchPath(reply.matchId));
    return reply;
  };
  return (
    <>
      <ErrorText message={action.error} />
      <ActionButton action={action} task={ask} className={className}>
        {label}
      </ActionButton>
    </>
  );
}

/** Watches the rematch, because an offer can be taken back. */
function RematchOffer({
  match,
  mySeat,
  rematchId,
  className,
}: RematchProps & { rematchId: string }): ReactNode {
  const rematch = useMatch(rematchId).value;
  const isOpen = rematch !== null && rematch.phase !== 'aborted';
  const me = mySeat === null ? undefined : match.seats[mySeat]?.playerId;
  if (isOpen && (mySeat === null || rematch.seats.some((seat) => seat?.playerId === me))) {
    return (
      <Link href={matchPath(rematchId)} className={clsx('button', className)}>
        {mySeat === null ? t`Watch the rematch` : t`Go to the rematch`}
      </Link>
    );
  }
  if (mySeat === null) return null;
  const opponent = seatName(match, otherSeat(mySeat));
  return (
    <>
      {isOpen && (
        <p className={styles.highlight} role="alert">
          <Trans>
            <bdi>{opponent}</bdi> wants a rematch
          </Trans>
        </p>
      )}
      <RematchButton
        matchId={match.id}
        label={isOpen ? t`Accept the rematch` : t`Rematch`}
        className={className}
      />
    </>
  );
}

export function Rematch(props: RematchProps): ReactNode {
  const { match, mySeat, className } = props;
  const { rematchId } = match;
  if (rematchId && !match.solo)
    return <RematchOffer key={rematchId} {...props} rematchId={rematchId} />;
  return (
    mySeat !== null && (
      <RematchButton
        matchId={match.id}
        label={match.solo ? t`Play again` : t`Rematch`}
        className={className}
      />
    )
  );
}
