import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Membership, Season } from '../../../../shared/protocol/season.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { findMember } from './night.ts';
import styles from './CheckIn.module.css';

interface PickedNameProps {
  season: Season;
  picked: NonNullable<Membership['request']>;
}

/** The wait for an organiser to confirm a picked name, or their refusal. */
export function PickedName({ season, picked }: PickedNameProps): ReactNode {
  const action = useAction();
  const takeBack: Task = () => request('season:ask', { seasonId: season.id, memberId: null });
  const name = <bdi className={styles.strong}>{findMember(season, picked.memberId)?.name}</bdi>;
  return (
    <section className={clsx('panel stack', styles.panel)} aria-label={t`Check in`}>
      <div className="stack" role="status">
        {picked.declined ? (
          <>
            <h2>{t`Not confirmed`}</h2>
            <p>
              <Trans>The organiser has declined your request to play as {name}.</Trans>
            </p>
          </>
        ) : (
          <>
            <h2>{t`Show the organiser`}</h2>
            <p className={styles.number}>{picked.number}</p>
            <p>
              <Trans>Once they confirm this number, you are checked in as {name}.</Trans>
            </p>
          </>
        )}
      </div>
      <ErrorText message={action.error} />
      <ActionButton action={action} task={takeBack} className={picked.declined ? 'primary' : ''}>
        {picked.declined
          ? t`Choose again`
          : t({ message: 'Take it back', comment: 'Cancels a request to check in.' })}
      </ActionButton>
    </section>
  );
}
