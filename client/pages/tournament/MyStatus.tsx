import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { EntrantStanding, Tournament } from '../../../shared/protocol/tournament.ts';
import { matchPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { myMatches } from '../../net/my-matches.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { PuzzleOffer } from '../attention/PuzzleOffer.tsx';
import { usePlayerGate } from '../use-player-gate.tsx';
import { BreakButton } from './BreakButton.tsx';
import { LastMatch } from './LastMatch.tsx';
import { EntrantProgress, isFreeToPredict } from './NextOpponent.tsx';
import { finalPlace } from './result-text.ts';
import { ScheduledStart } from './ScheduledStart.tsx';
import type { TournamentProps } from './TournamentLoader.tsx';
import { pairsContinuously, takesEntries } from './progress.ts';
import styles from './MyStatus.module.css';

interface EntrantProps extends TournamentProps {
  me: EntrantStanding;
}

interface EntryProps {
  tournament: Tournament;
  hasLeft: boolean;
}

/** When someone who enters now will play. */
export function EntryTerms({ tournament, hasLeft }: EntryProps): ReactNode {
  return (
    <>
      {tournament.phase !== 'open' && (
        <p className="muted">
          {hasLeft
            ? 'You have withdrawn, but can come back.'
            : 'It has started, but you can still enter.'}{' '}
          {pairsContinuously(tournament)
            ? 'You play as soon as an opponent is free.'
            : 'You play from the next round, with no points for those that you missed.'}
        </p>
      )}
      <ScheduledStart tournament={tournament} />
    </>
  );
}

function EntryForm({ tournament, hasLeft }: EntryProps): ReactNode {
  const gate = usePlayerGate();
  const enter = (): void =>
    gate.run(() => request('tournament:join', { tournamentId: tournament.id }));
  return (
    <Form
      className={clsx('panel stack', styles.entryForm)}
      data-part="my-place"
      aria-label="Enter"
      onSubmit={enter}
    >
      <EntryTerms tournament={tournament} hasLeft={hasLeft} />
      {gate.nameField}
      <SubmitButton action={gate} label="Enter the tournament" />
    </Form>
  );
}

function PracticeButton({ tournament: { game, rules } }: { tournament: Tournament }): ReactNode {
  const [, navigate] = useLocation();
  const action = useAction();
  const existing = useStore(myMatches).find(
    (match) =>
      !match.binding &&
      match.game === game &&
      JSON.stringify(match.rules) === JSON.stringify(rules) &&
      match.seats.some((seat) => seat?.bot),
  );
  const practise: Task = async () => {
    const settings = {
      game,
      rules: await toRulesChoice(game, rules),
      opponent: 'bot',
      private: true,
    } as const;
    const reply = existing
      ? ({ ok: true, matchId: existing.id } as const)
      : await request('match:create', settings);
    if (reply.ok) navigate(matchPath(reply.matchId));
    return reply;
  };
  return (
    <>
      <ActionButton action={action} task={practise}>
        Practise
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}

function Headline({ tournament, me }: Omit<EntrantProps, 'game'>): ReactNode {
  if (tournament.phase === 'finished') {
    // Without a champion, the podium already gives the reason.
    return tournament.championId === null ? 'The tournament is over' : finalPlace(tournament, me);
  }
  const name = <bdi>{me.name}</bdi>;
  return me.status === 'in' ? <>You are in, {name}</> : <>Well fought, {name}</>;
}

function withdrawalWarning(tournament: Tournament): string {
  if (tournament.phase === 'open') return 'You can enter again until it starts.';
  return pairsContinuously(tournament)
    ? 'You forfeit a match that you are playing. To stop for a while, take a break instead.'
    : 'You forfeit every match that you have left.';
}

function EntrantStatus({ tournament, game, me }: EntrantProps): ReactNode {
  const { id: tournamentId, phase, pairings } = tournament;
  const mine = pairings.filter(({ playerIds }) => playerIds.includes(me.playerId));
  const live = mine.find((pairing) => pairing.live)?.live;
  const last = mine.findLast(
    ({ status, matchIds }) => status !== 'playing' && status !== 'pending' && matchIds.length > 0,
  );
  // The next match of a continuous event is only seconds away.
  const hasTimeToSpare = !pairsContinuously(tournament) || me.onBreak !== undefined;
  const isOrganiser = tournament.organiserIds.includes(me.playerId);
  return (
    <section className="panel stack" data-part="my-place" aria-label="Your status">
      <h2>
        <Headline tournament={tournament} me={me} />
      </h2>
      {!isOrganiser && <ScheduledStart tournament={tournament} />}
      {last && !live && <LastMatch tournament={tournament} pairing={last} myId={me.playerId} />}
      {phase !== 'finished' && (
        <>
          <p role="status">
            {phase === 'open' ? (
              `Your first match opens here by itself. Practise meanwhile: the ${game.loadoutKind} that you build is kept for the tournament.`
            ) : (
              <EntrantProgress tournament={tournament} me={me} />
            )}
          </p>
          {isFreeToPredict(tournament, me) && (
            <p className="muted">
              Predict the winners below. The best predictor gets a place beside the podium.
            </p>
          )}
          <div className="row">
            {live && (
              <Link href={matchPath(live.matchId)} className="button primary">
                Go to your match
              </Link>
            )}
            {pairsContinuously(tournament) && <BreakButton tournamentId={tournamentId} me={me} />}
            {!live && hasTimeToSpare && (
              <>
                <PuzzleOffer />
                <PracticeButton tournament={tournament} />
              </>
            )}
            {me.status === 'in' && (
              <Confirm
                label="Withdraw"
                question="Withdraw?"
                answer="Yes, withdraw"
                task={() => request('tournament:leave', { tournamentId })}
              >
                {withdrawalWarning(tournament)}
              </Confirm>
            )}
          </div>
        </>
      )}
    </section>
  );
}

/** The visitor's own panel: the entry form, or their last result and next match. */
export function MyStatus({ tournament, game }: TournamentProps): ReactNode {
  const player = useStore(identity);
  const me = tournament.standings.find(({ playerId }) => playerId === player?.id);
  if (me?.status === 'in' || me?.status === 'out')
    return <EntrantStatus tournament={tournament} game={game} me={me} />;
  if (me?.status === 'removed')
    return <p className="panel">The organiser has removed you from this tournament.</p>;
  const moved = tournament.standings.find(({ formerPlayerIds }) =>
    formerPlayerIds.includes(player?.id ?? ''),
  );
  if (moved) {
    return (
      <p className="panel">
        Your seat as <bdi>{moved.name}</bdi> has moved to another device.{' '}
        {tournament.phase !== 'finished' &&
          'To play here again, ask the organiser to move it back.'}
      </p>
    );
  }
  const isOrganiser = tournament.organiserIds.includes(player?.id ?? '');
  if (takesEntries(tournament) && !isOrganiser) {
    return <EntryForm tournament={tournament} hasLeft={me !== undefined} />;
  }
  if (tournament.phase === 'finished' || isOrganiser) return null;
  return (
    <p className="panel muted">
      {me
        ? 'You have withdrawn. The organiser can reinstate you.'
        : 'Entries have closed, so you are watching. If you have a seat on another device, ask the organiser to move it here.'}
    </p>
  );
}
