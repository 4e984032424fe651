import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Member } from '../../../../shared/protocol/season.ts';
import type { EntrantStanding, Tournament } from '../../../../shared/protocol/tournament.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import type { Action } from '../../../ui/use-action.ts';
import { EntryTerms } from '../../tournament/MyStatus.tsx';
import { takesEntries } from '../../tournament/progress.ts';
import { MemberFace } from './MemberFace.tsx';
import { isSeated } from './night.ts';
import styles from './CheckIn.module.css';

interface MemberEntryProps {
  tournament: Tournament;
  member: Member;
  /** This player's own entry, which is not the member's seat. */
  me: EntrantStanding | undefined;
  entering: Action;
  onEnter: () => void;
}

/** For a member who does not have their seat on this device: one tap, or why they cannot enter. */
export function MemberEntry(props: MemberEntryProps): ReactNode {
  const { tournament, member, me, entering, onEnter } = props;
  const entry = tournament.standings.find(({ memberId }) => memberId === member.memberId);
  const name = <bdi>{member.name}</bdi>;
  const offer = (label: ReactNode): ReactNode => (
    <>
      <ErrorText message={entering.error} />
      <Button className="primary" aria-disabled={entering.isBusy} onClick={onEnter}>
        <span className={styles.label}>{label}</span>
      </Button>
    </>
  );

  function content(): ReactNode {
    if (entry?.status === 'removed')
      return (
        <p>
          <Trans>The organiser has removed {name} from this tournament.</Trans>
        </p>
      );
    if (entry && me && entry !== me && tournament.phase !== 'open')
      return (
        <p>
          <Trans>
            This phone has a guest's results, so it cannot take the seat that {name} has.
          </Trans>
        </p>
      );
    if (entry && isSeated(entry)) {
      return (
        <>
          <p>
            <Trans>
              Your seat as {name} is on another device, which loses it if you take it here.
            </Trans>
          </p>
          {offer(t`Take the seat here`)}
        </>
      );
    }
    if (me && isSeated(me)) {
      return (
        <>
          <p>{t`You are checked in, but entered this night as a guest.`}</p>
          {offer(<Trans>Play on as {name}</Trans>)}
        </>
      );
    }
    if (takesEntries(tournament)) {
      return (
        <>
          <EntryTerms tournament={tournament} hasLeft={entry !== undefined} />
          {offer(<Trans>Enter as {name}</Trans>)}
        </>
      );
    }
    return entry ? (
      <p>{t`You have withdrawn. The organiser can reinstate you.`}</p>
    ) : (
      <p>
        <Trans>You are checked in as {name}. Entries have closed, so you are watching.</Trans>
      </p>
    );
  }

  return (
    <section
      className={clsx('panel stack', styles.panel)}
      data-part="my-place"
      aria-label={t`Enter`}
    >
      <MemberFace name={member.name} className={styles.face} />
      {content()}
    </section>
  );
}
