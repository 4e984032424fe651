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
    <section className={clsx('panel stack', styles.panel)} aria-label="Check in">
      <div className="stack" role="status">
        {picked.declined ? (
          <>
            <h2>Not confirmed</h2>
            <p>The organiser has declined your request to play as {name}.</p>
          </>
        ) : (
          <>
            <h2>Show the organiser</h2>
            <p className={styles.number}>{picked.number}</p>
            <p>Once they confirm this number, you are checked in as {name}.</p>
          </>
        )}
      </div>
      <ErrorText message={action.error} />
      <ActionButton action={action} task={takeBack} className={picked.declined ? 'primary' : ''}>
        {picked.declined ? 'Choose again' : 'Take it back'}
      </ActionButton>
    </section>
  );
}
