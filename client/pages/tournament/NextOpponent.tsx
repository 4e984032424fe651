import { selectOrdinal, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { EntrantStanding, Tournament } from '../../../shared/protocol/tournament.ts';
import { isKnockout } from '../../../shared/tournaments/formats.ts';
import { asSentence } from '../../i18n/translate.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useTournament } from '../../net/use-tournament.ts';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { Clock } from '../Clock.tsx';
import { earnedSentence, nextSentence, placeSentence, streakSentence } from './continuous-text.ts';
import { finalPlace, overruledSentence, noMatchSentence, waitingSentence } from './result-text.ts';
import {
  championSentence,
  madeCutSentence,
  outSentence,
  reachedSentence,
} from './knockout-text.ts';
import { entrantName } from './labels.ts';
import { currentPairings, pairsContinuously } from './progress.ts';
import { takesPicks } from './show/picks.ts';
import styles from './NextOpponent.module.css';

interface EntrantProgressProps {
  tournament: Tournament;
  me: EntrantStanding;
}

interface OpponentProps {
  name: string;
  isPlaying: boolean;
  startsAt: number | null;
}

function Opponent({ name, isPlaying, startsAt }: OpponentProps): ReactNode {
  if (startsAt === null)
    return isPlaying ? (
      <Trans>
        You play <bdi>{name}</bdi>.
      </Trans>
    ) : (
      <Trans>
        Next: <bdi>{name}</bdi>.
      </Trans>
    );
  return isPlaying ? (
    <Trans comment="<1/> is a countdown.">
      You play <bdi>{name}</bdi>, in <Clock until={startsAt} />.
    </Trans>
  ) : (
    <Trans comment="<1/> is a countdown.">
      Next: <bdi>{name}</bdi>, in <Clock until={startsAt} />.
    </Trans>
  );
}

function NextPairing({ tournament, me }: EntrantProgressProps): ReactNode {
  const mine = tournament.pairings.filter(({ playerIds }) => playerIds.includes(me.playerId));
  const next = mine.find(({ status }) => status === 'playing' || status === 'pending');
  const opponent = next?.playerIds.find((id) => id !== me.playerId);
  const current = currentPairings(tournament);
  const thisRound = mine.find(({ bracket, round }) =>
    current.some((each) => each.bracket === bracket && each.round === round),
  );
  const rest = thisRound && noMatchSentence(thisRound, me.playerId);
  const lead = [madeCutSentence(me), rest, next && reachedSentence(tournament, next)].map(
    (sentence) => sentence && `${sentence} `,
  );
  if (!next || !opponent)
    return (
      <>
        {lead}
        {waitingSentence(tournament)}
      </>
    );
  return (
    <>
      {lead}
      <Opponent
        name={entrantName(tournament, opponent)}
        isPlaying={next.status === 'playing'}
        startsAt={current.includes(next) ? tournament.nextAt : null}
      />
    </>
  );
}

function ContinuousProgress({ tournament, me }: EntrantProgressProps): ReactNode {
  return (
    <>
      {me.wins + me.draws + me.losses > 0 && placeSentence(tournament, me)} {streakSentence(me)}{' '}
      <strong className={styles.next}>{nextSentence(tournament, me)}</strong>
    </>
  );
}

/** Whether an entrant is out or has a bye, while there are still winners to predict. */
export function isFreeToPredict(tournament: Tournament, me: EntrantStanding): boolean {
  const current = currentPairings(tournament);
  const hasBye = tournament.pairings.some(
    ({ status, playerIds, bracket, round }) =>
      status === 'bye' &&
      playerIds.includes(me.playerId) &&
      current.some((each) => each.bracket === bracket && each.round === round),
  );
  return (
    (me.status === 'out' || hasBye) &&
    tournament.phase !== 'finished' &&
    tournament.pairings.some((each) => takesPicks(each) && !each.playerIds.includes(me.playerId))
  );
}

/** An entrant's rank and next opponent. */
export function EntrantProgress({ tournament, me }: EntrantProgressProps): ReactNode {
  if (me.status === 'removed') return t`The organiser has removed you from the tournament.`;
  if (tournament.phase === 'finished') return asSentence(finalPlace(tournament, me));
  if (me.status === 'left') return t`You are no longer in the tournament.`;
  if (me.status === 'out') return outSentence(tournament, me);
  if (pairsContinuously(tournament)) return <ContinuousProgress tournament={tournament} me={me} />;
  const isRanked = !isKnockout(tournament.format) && me.cutSeed === undefined;
  const { rank } = me;
  const place = t`You are ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${{ total: tournament.standings.length }}.`;
  return (
    <>
      {isRanked && me.wins + me.draws + me.losses + me.byes > 0 && `${place} `}
      <NextPairing tournament={tournament} me={me} />
      {tournament.phase === 'paused' && <> {t`The tournament is paused.`}</>}
    </>
  );
}

interface NextOpponentProps {
  tournamentId: string;
  /** The game whose result is shown. */
  matchId: string;
  /** The series score after that game. It is hidden if the organiser overrules the result. */
  seriesScore: ReactNode;
}

/** Shown in a tournament match's result: whether it still counts, and whom the viewer plays next. */
export function NextOpponent({ tournamentId, matchId, seriesScore }: NextOpponentProps): ReactNode {
  const player = useStore(identity);
  const subscription = useTournament(tournamentId);
  const tournament = subscription.value;
  // The result of a match outlives its tournament, so a deleted one is no error here.
  const status = subscription.error?.code !== 'ERR_NOT_FOUND' && (
    <LoadStatus of={subscription} loading={null} />
  );
  if (!tournament)
    return (
      <>
        {seriesScore}
        {status}
      </>
    );
  const me = tournament.standings.find(({ playerId }) => playerId === player?.id);
  const overruled = overruledSentence(tournament, matchId);
  const champion = championSentence(tournament, player?.id);
  const isChampion = me?.playerId === tournament.championId;
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.at(-1) === matchId);
  return (
    <>
      {overruled ? <p className="warning">{overruled}</p> : seriesScore}
      {champion && <p className={isChampion ? styles.champion : styles.progress}>{champion}</p>}
      {me && !isChampion && (
        <p className={styles.progress}>
          {pairing && earnedSentence(pairing, me.playerId)}{' '}
          {/* In continuous play, `NextMatchBar` says what comes next. */}
          {pairsContinuously(tournament) && me.status === 'in' ? (
            placeSentence(tournament, me)
          ) : (
            <EntrantProgress tournament={tournament} me={me} />
          )}
        </p>
      )}
      {me && isFreeToPredict(tournament, me) && (
        <p className="muted">{t`You can predict the winners.`}</p>
      )}
      {status}
    </>
  );
}
