import { t } from '@lingui/core/macro';
import keyIcon from 'game-icon:key';
import { useRef, useState, type ReactNode } from 'react';
import { Link, Redirect, useLocation, useSearchParams } from 'wouter';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { registerGuest } from '../../net/account.ts';
import { tournamentPath } from '../../net/address.ts';
import { identity, isGuest, saveGuest } from '../../net/identity.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { useHash } from '../../ui/use-hash.ts';
import { backUpEarlierDrafts } from '../match/drafts.ts';
import { seasonClaimPath } from '../season/organiser/paths.ts';
import { KeyForm } from './KeyForm.tsx';
import { guestFor, rememberGuest } from './seat-guests.ts';
import { TournamentLoader } from './TournamentLoader.tsx';

interface ClaimProps {
  tournament: Tournament;
  code: string;
  onDone: () => void;
}

/** Moves the seat to a guest player in this tab, so a borrowed phone's owner stays signed in. */
function ClaimSeat({ tournament, code, onDone, name }: ClaimProps & { name: string }): ReactNode {
  const action = useAction();
  const me = useStore(identity);
  const [guestBefore] = useState(isGuest() ? me : null);
  const claimant = useRef(guestFor(code));

  const becomeClaimant: Task = async () => {
    if (claimant.current) {
      if (claimant.current.id !== identity.get()?.id) saveGuest(claimant.current);
      return { ok: true };
    }
    const made = await registerGuest(name);
    if (!made.ok) return made;
    claimant.current = made.value;
    if (isGuest()) rememberGuest(code, made.value);
    backUpEarlierDrafts();
    return made;
  };
  const claim: Task = async () => {
    const became = await becomeClaimant();
    if (!became.ok) return became;
    const reply = await request('tournament:claim', { tournamentId: tournament.id, code });
    if (reply.ok) onDone();
    // With no reply the seat may have moved, so only a definite error restores the earlier player.
    else if (reply.error.code !== 'ERR_UNAVAILABLE') saveGuest(guestBefore);
    return reply;
  };

  const hasSeat = tournament.standings.some(
    (entrant) => entrant.playerId === me?.id && entrant.name === name,
  );
  if (hasSeat) return <Redirect to={tournamentPath(tournament.id)} replace />;
  return (
    <Notice
      icon={keyIcon}
      title={t`Play on as ${name}`}
      text={t`This tab takes over the seat, and the old device loses it. If you close the tab, open this link again. Whoever owns this device stays signed in, in other tabs.`}
    >
      <ErrorText message={action.error} />
      <ActionButton action={action} task={claim} className="primary">
        {t`Take the seat here`}
      </ActionButton>
    </Notice>
  );
}

function ClaimControl({ tournament, code, onDone }: ClaimProps): ReactNode {
  const { id: tournamentId, name, seasonId } = tournament;
  return (
    <KeyForm
      id={tournamentId}
      name={name}
      linkedKey={code}
      claim={(key) => request('tournament:claim', { tournamentId, code: key })}
      onDone={onDone}
    >
      {seasonId && (
        <Link href={seasonClaimPath(seasonId)} className="button quiet">
          {t`I have the season's key`}
        </Link>
      )}
    </KeyForm>
  );
}

/** Claims a seat or the organiser's role. The code is in the URL fragment, which no server or proxy logs. */
export default function ClaimPage({ tournamentId }: { tournamentId: string }): ReactNode {
  const [, navigate] = useLocation();
  const code = useHash();
  const seatName = useSearchParams()[0].get('name');
  const onDone = (): void => navigate(tournamentPath(tournamentId), { replace: true });
  return (
    <TournamentLoader tournamentId={tournamentId}>
      {({ tournament }) =>
        seatName ? (
          <ClaimSeat
            key={code}
            tournament={tournament}
            code={code}
            onDone={onDone}
            name={seatName}
          />
        ) : (
          <ClaimControl key={code} tournament={tournament} code={code} onDone={onDone} />
        )
      }
    </TournamentLoader>
  );
}
