import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { isGuest } from '../../../net/identity.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import type { OwnerQuestion } from './check-in.ts';
import type { CheckIn } from './use-check-in.ts';
import styles from './CheckIn.module.css';

interface WhosePhoneProps {
  question: OwnerQuestion;
  checkIn: CheckIn;
}

/** Asks before a member checks in on a phone that plays as someone else. */
export function WhosePhone({ question, checkIn: { action, answer } }: WhosePhoneProps): ReactNode {
  const { asOwner, asBorrower } = question;
  const member = <bdi className={styles.strong}>{question.memberName}</bdi>;
  const owner = <bdi className={styles.strong}>{question.ownerName}</bdi>;
  return (
    <>
      <p role="status">
        <Trans>
          You are checking in as {member}, but this phone plays as {owner}.
        </Trans>
      </p>
      <ErrorText message={action.error} />
      <Button
        className={asOwner ? '' : 'primary'}
        aria-disabled={action.isBusy}
        onClick={() => answer(asBorrower)}
      >
        {t`Play in this tab only`}
      </Button>
      <p className="muted">
        {isGuest() ? (
          <Trans>
            This tab stops playing as {owner}. The phone's owner stays signed in, in other tabs.
          </Trans>
        ) : (
          <Trans>
            For a borrowed phone. In other tabs, {owner} stays signed in and keeps their seat.
          </Trans>
        )}
      </p>
      {asOwner && (
        <>
          <Button aria-disabled={action.isBusy} onClick={() => answer(asOwner)}>
            {t`Both are me`}
          </Button>
          <p className="muted">
            <Trans>
              From now on, {owner} enters this season's nights as {member}.
            </Trans>
          </p>
        </>
      )}
    </>
  );
}
