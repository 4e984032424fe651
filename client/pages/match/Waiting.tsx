import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import spyglass from 'game-icon:spyglass';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { matchPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { StartCountdown } from '../../ui/StartCountdown.tsx';
import { PuzzleOffer } from '../attention/PuzzleOffer.tsx';
import { ShareLink } from '../ShareLink.tsx';
import { usePlayerGate } from '../use-player-gate.tsx';
import { startDeadline } from './seat-status.ts';
import { StartNotice } from './StartNotice.tsx';
import { wordingFor } from './waiting-text.ts';
import styles from './Waiting.module.css';

interface WaitingProps {
  match: Match;
  game: GameClient;
}

interface InvitationProps extends WaitingProps {
  own: OwnSeat;
  /** Who has just left the other seat. */
  departed: string | undefined;
}

/** For the player who waits for an opponent. */
export function Invitation({ match, own, game, departed }: InvitationProps): ReactNode {
  const departedNotice = departed !== undefined && (
    <p role="alert">
      <Trans>
        <bdi>{departed}</bdi> left the match.
      </Trans>
    </p>
  );
  if (match.reservedFor) {
    return (
      <section className="panel stack">
        <h2>{t`Rematch offered`}</h2>
        {departedNotice}
        {match.inviteeOnline === false && (
          <p role="status" className="warning">
            {t`Your last opponent is offline. They get the offer if they come back.`}
          </p>
        )}
        <p className="muted">
          {t`The other seat is kept for your last opponent. Make changes meanwhile, or leave to take the offer back.`}
        </p>
        <div className="row">
          <PuzzleOffer />
        </div>
      </section>
    );
  }
  const path = matchPath(match.id) + (own.invite ? `?invite=${own.invite}` : '');
  const who = match.private
    ? t`Whoever opens this link can take the other seat.`
    : t`Send this link, or wait for someone from the lobby.`;
  return (
    <section className="panel stack" aria-labelledby="invitation">
      <ShareLink path={path} label={t`Invite link`}>
        <h2 id="invitation">{t`Waiting for an opponent`}</h2>
        {departedNotice}
        <p className="muted">
          {who} {wordingFor(game).build}
        </p>
      </ShareLink>
      <div className="row">
        <PuzzleOffer />
      </div>
    </section>
  );
}

function AboutToStart({ match }: { match: Match }): ReactNode {
  const startsAt = startDeadline(match);
  return (
    <section className={clsx('panel stack', styles.spectator)}>
      <Icon outline={spyglass} />
      <h2>{t`Both are ready`}</h2>
      {startsAt === null ? <StartNotice match={match} /> : <StartCountdown deadline={startsAt} />}
    </section>
  );
}

/** For a visitor without a seat: offers the free seat, or says that they are watching. */
export function SpectatorPanel({ match, game }: WaitingProps): ReactNode {
  const invite = useSearchParams()[0].get('invite') ?? undefined;
  const player = useStore(identity);
  const gate = usePlayerGate();
  const mayJoin = match.reservedFor
    ? match.reservedFor.some((id) => id === player?.id)
    : !match.private || invite !== undefined;

  if (match.start) return <AboutToStart match={match} />;
  if (match.phase !== 'waiting' || !mayJoin) {
    return (
      <section className={clsx('panel stack', styles.spectator)}>
        <Icon outline={spyglass} />
        <h2>{t`You are watching`}</h2>
        <ErrorText message={gate.error} />
        <p className="muted">
          {match.phase === 'waiting'
            ? t`The free seat is kept for an invited player.`
            : match.solo
              ? t`This is a solo game.`
              : t`Both seats are taken.`}{' '}
          {wordingFor(game).watch}
          {match.tournamentId !== null && (
            <> {t`If one of these seats was yours, it has moved to another device.`}</>
          )}
        </p>
      </section>
    );
  }
  const host = match.seats.find(Boolean)?.name ?? '';
  return (
    <Form
      className={clsx('panel stack', styles.spectator)}
      onSubmit={() => gate.run(() => request('match:join', { matchId: match.id, invite }))}
    >
      <h2>
        <Trans>
          <bdi>{host}</bdi> challenges you to {{ game: game.name }}
        </Trans>
      </h2>
      <p className="muted">{wordingFor(game).join}</p>
      {gate.nameField}
      <SubmitButton action={gate} label={t`Take the seat`} />
    </Form>
  );
}
