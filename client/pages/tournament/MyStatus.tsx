import { select, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { EntrantStanding, Tournament } from '../../../shared/protocol/tournament.ts';
import type { GameClient } from '../../games/game-client.ts';
import { matchPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { PuzzleOffer } from '../attention/PuzzleOffer.tsx';
import { usePlayerGate } from '../use-player-gate.tsx';
import { BreakButton } from './BreakButton.tsx';
import { LastMatch } from './LastMatch.tsx';
import { EntrantProgress, isFreeToPredict } from './NextOpponent.tsx';
import { PracticeButton } from './PracticeButton.tsx';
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
            ? t`You have withdrawn, but can come back.`
            : t`It has started, but you can still enter.`}{' '}
          {pairsContinuously(tournament)
            ? t`You play as soon as an opponent is free.`
            : t`You play from the next round, with no points for those that you missed.`}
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
      aria-label={t({ message: 'Enter', context: 'tournament' })}
      onSubmit={enter}
    >
      <EntryTerms tournament={tournament} hasLeft={hasLeft} />
      {gate.nameField}
      <SubmitButton action={gate} label={t`Enter the tournament`} />
    </Form>
  );
}

function Headline({ tournament, me }: Omit<EntrantProps, 'game'>): ReactNode {
  if (tournament.phase === 'finished') {
    // Without a champion, the podium already gives the reason.
    return tournament.championId === null ? t`The tournament is over` : finalPlace(tournament, me);
  }
  const { name } = me;
  return me.status === 'in' ? (
    <Trans>
      You are in, <bdi>{name}</bdi>
    </Trans>
  ) : (
    <Trans>
      Well fought, <bdi>{name}</bdi>
    </Trans>
  );
}

function withdrawalWarning(tournament: Tournament): string {
  if (tournament.phase === 'open') return t`You can enter again until it starts.`;
  return pairsContinuously(tournament)
    ? t`You forfeit a match that you are playing. To stop for a while, take a break instead.`
    : t`You forfeit every match that you have left.`;
}

const practiceSentence = ({ loadoutKind }: GameClient): string =>
  select(loadoutKind, {
    army: 'Practise meanwhile: the army that you build is kept for the tournament.',
    deck: 'Practise meanwhile: the deck that you build is kept for the tournament.',
    fighter: 'Practise meanwhile: the fighter that you build is kept for the tournament.',
    plan: 'Practise meanwhile: the plan that you build is kept for the tournament.',
    other: 'Practise meanwhile: the starting bonus that you build is kept for the tournament.',
  });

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
    <section className="panel stack" data-part="my-place" aria-label={t`Your status`}>
      <h2>
        <Headline tournament={tournament} me={me} />
      </h2>
      {!isOrganiser && <ScheduledStart tournament={tournament} />}
      {last && !live && <LastMatch tournament={tournament} pairing={last} myId={me.playerId} />}
      {phase !== 'finished' && (
        <>
          <p role="status">
            {phase === 'open' ? (
              <>
                {t`Your first match opens here by itself.`} {practiceSentence(game)}
              </>
            ) : (
              <EntrantProgress tournament={tournament} me={me} />
            )}
          </p>
          {isFreeToPredict(tournament, me) && (
            <p className="muted">
              {t`Predict the winners below. The best predictor gets a place beside the podium.`}
            </p>
          )}
          <div className="row">
            {live && (
              <Link href={matchPath(live.matchId)} className="button primary">
                {t`Go to your match`}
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
                label={t`Withdraw`}
                question={t`Withdraw?`}
                answer={t`Yes, withdraw`}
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
    return <p className="panel">{t`The organiser has removed you from this tournament.`}</p>;
  const moved = tournament.standings.find(({ formerPlayerIds }) =>
    formerPlayerIds.includes(player?.id ?? ''),
  );
  if (moved) {
    const { name } = moved;
    return (
      <p className="panel">
        <Trans>
          Your seat as <bdi>{name}</bdi> has moved to another device.
        </Trans>{' '}
        {tournament.phase !== 'finished' &&
          t`To play here again, ask the organiser to move it back.`}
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
        ? t`You have withdrawn. The organiser can reinstate you.`
        : t`Entries have closed, so you are watching. If you have a seat on another device, ask the organiser to move it here.`}
    </p>
  );
}
