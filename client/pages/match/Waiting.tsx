import { clsx } from 'clsx';
import spyglass from 'game-icon:spyglass';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { findGame } from '../../games/registry.ts';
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

function wordingFor({
  id,
  loadoutKind: noun,
}: GameClient): Record<'build' | 'watch' | 'join', string> {
  return findGame(id)?.hasTurns
    ? {
        build: `Choose your opening ${noun} meanwhile.`,
        watch: `Each opening ${noun} stays secret until both are in, and then the first battle starts here.`,
        join: `Take the seat and choose your opening ${noun} in secret, or just stay here and watch.`,
      }
    : {
        build: `Build your ${noun} meanwhile.`,
        watch: `Each ${noun} stays secret until both are in, and then the battle starts here.`,
        join: `Take the seat and build your ${noun} in secret, or just stay here and watch.`,
      };
}

/** For the player who waits for an opponent. */
export function Invitation({ match, own, game, departed }: InvitationProps): ReactNode {
  const departedNotice = departed !== undefined && (
    <p role="alert">
      <bdi>{departed}</bdi> left the match.
    </p>
  );
  if (match.reservedFor) {
    return (
      <section className="panel stack">
        <h2>Rematch offered</h2>
        {departedNotice}
        {match.inviteeOnline === false && (
          <p role="status" className="warning">
            Your last opponent is offline. They get the offer if they come back.
          </p>
        )}
        <p className="muted">
          The other seat is kept for your last opponent. Change your {game.loadoutKind} meanwhile,
          or leave to take the offer back.
        </p>
        <div className="row">
          <PuzzleOffer />
        </div>
      </section>
    );
  }
  const path = matchPath(match.id) + (own.invite ? `?invite=${own.invite}` : '');
  const who = match.private
    ? 'Whoever opens this link can take the other seat.'
    : 'Send this link, or wait for someone from the lobby.';
  return (
    <section className="panel stack" aria-labelledby="invitation">
      <ShareLink path={path} label="Invite link">
        <h2 id="invitation">Waiting for an opponent</h2>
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
      <h2>Both are ready</h2>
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
        <h2>You are watching</h2>
        <ErrorText message={gate.error} />
        <p className="muted">
          {match.phase === 'waiting'
            ? 'The free seat is kept for an invited player.'
            : match.solo
              ? 'This is a solo game.'
              : 'Both seats are taken.'}{' '}
          {wordingFor(game).watch}
          {match.tournamentId !== null &&
            ' If one of these seats was yours, it has moved to another device.'}
        </p>
      </section>
    );
  }
  return (
    <Form
      className={clsx('panel stack', styles.spectator)}
      onSubmit={() => gate.run(() => request('match:join', { matchId: match.id, invite }))}
    >
      <h2>
        <bdi>{match.seats.find(Boolean)?.name}</bdi> challenges you to {game.name}
      </h2>
      <p className="muted">{wordingFor(game).join}</p>
      {gate.nameField}
      <SubmitButton action={gate} label="Take the seat" />
    </Form>
  );
}
