import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Membership, Season } from '../../../../shared/protocol/season.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { identity, isGuest } from '../../../net/identity.ts';
import { request } from '../../../net/request.ts';
import type { Loadable } from '../../../net/retry.ts';
import { useStore } from '../../../net/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { EntryTerms, MyStatus } from '../../tournament/MyStatus.tsx';
import { takesEntries } from '../../tournament/progress.ts';
import type { TournamentProps } from '../../tournament/TournamentLoader.tsx';
import { CheckInDialog, type Opening } from './CheckInDialog.tsx';
import { MemberEntry } from './MemberEntry.tsx';
import { findMember, isSeated, membersOf, seatOf } from './night.ts';
import { PickedName } from './PickedName.tsx';
import type { MySeason } from './use-my-season.ts';
import { Ways } from './Ways.tsx';
import styles from './CheckIn.module.css';

interface CheckInProps {
  tournament: Tournament;
  season: Season;
  membership: Loadable<Membership>;
}

function whyCheckIn({ enrolsGuests }: Season, isEntered: boolean): string {
  if (!isEntered)
    return t`Entries have closed, so you are watching. If your seat is on another device, check in to take it here.`;
  return enrolsGuests
    ? t`You are playing as a guest. If you have played in this season before, check in to keep your points together.`
    : t`You are playing as a guest. Check in, and this night counts for you in the season's table.`;
}

/** Finds out who the visitor is, and enters them. */
function CheckIn({ tournament, season, membership }: CheckInProps): ReactNode {
  const myId = useStore(identity)?.id ?? '';
  const [opening, setOpening] = useState<Opening | null>(null);
  const entering = useAction();
  const enter = (): void => {
    setOpening(null);
    entering.run(() => request('tournament:join', { tournamentId: tournament.id }));
  };
  const me = tournament.standings.find(({ playerId }) => playerId === myId);
  const hasSeat = me !== undefined && isSeated(me);
  const member = findMember(season, membership.value?.memberId);
  // An organiser's own panel has "Play too".
  const onlyOrganises =
    tournament.organiserIds.includes(myId) &&
    !hasSeat &&
    !(member && seatOf(tournament, member.memberId));

  function panel(): ReactNode {
    if (me?.status === 'removed' || (hasSeat && me.memberId)) return null;
    if (!membership.value) return !hasSeat && !onlyOrganises && <LoadStatus of={membership} />;
    const picked = membership.value.request;
    if (picked && !member) return <PickedName season={season} picked={picked} />;
    if (onlyOrganises) return null;
    if (member) return <MemberEntry {...{ tournament, member, me, entering }} onEnter={enter} />;
    const canEnter = !hasSeat && takesEntries(tournament);
    return (
      <section className={clsx('panel stack', styles.panel)} aria-label={t`Check in`}>
        <h2>{canEnter ? t`Who is playing?` : t`Are you a member?`}</h2>
        {canEnter ? (
          <EntryTerms tournament={tournament} hasLeft={me !== undefined} />
        ) : (
          <p className="muted">{whyCheckIn(season, hasSeat)}</p>
        )}
        <Ways takesGuests={canEnter} onChoose={setOpening} />
        <ErrorText message={entering.error} />
      </section>
    );
  }

  const isKnown = member !== undefined || hasSeat || isGuest();
  return (
    <>
      <div className={clsx('stack', styles.checkIn)}>
        {panel()}
        {isKnown && !onlyOrganises && (
          <div className={styles.notYou}>
            {isGuest() && <p className="muted">{t`You play in this tab only, so keep it open.`}</p>}
            <Button className="quiet" onClick={() => setOpening('someone-else')}>
              {t`Not you?`}
            </Button>
          </div>
        )}
      </div>
      {opening && (
        <CheckInDialog
          season={season}
          tournament={tournament}
          opening={opening}
          onReady={enter}
          onClose={() => setOpening(null)}
        />
      )}
    </>
  );
}

/** The visitor's own panel in a season's night. Without members it is that of any tournament. */
export function NightStatus(props: TournamentProps & MySeason): ReactNode {
  const { tournament, game, season, membership } = props;
  const myId = useStore(identity)?.id ?? '';
  const { phase, standings, organiserIds } = tournament;
  const me = standings.find(({ playerId }) => playerId === myId);
  const isEntrant = me !== undefined && me.status !== 'left';
  const isPlain = phase === 'finished' || (season.value && membersOf(season.value).length === 0);
  // To anyone but a member, it says why they cannot play here.
  const isShutOut =
    membership.value?.memberId === null &&
    ((me !== undefined && !takesEntries(tournament)) ||
      standings.some(({ formerPlayerIds }) => formerPlayerIds.includes(myId)));
  return (
    <>
      {(isPlain || isEntrant || isShutOut) && <MyStatus tournament={tournament} game={game} />}
      {!isPlain && !isEntrant && !season.value && !organiserIds.includes(myId) && (
        <LoadStatus of={season} />
      )}
      {!isPlain && season.value && (
        <CheckIn tournament={tournament} season={season.value} membership={membership} />
      )}
    </>
  );
}
