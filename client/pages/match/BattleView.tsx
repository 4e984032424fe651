import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { lazy, Suspense, useCallback, useEffect, useRef, type ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import {
  isPractice,
  takesInputFromViewer,
  type Match,
  type OwnSeat,
} from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { callApi } from '../../net/http.ts';
import { sendInput } from '../../net/live-input.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { useLagged } from '../../ui/use-lagged.ts';
import { BeatArmyButton } from '../puzzles/challenge/ChallengeButton.tsx';
import { useReplay } from '../replay/use-replay.ts';
import { HeaderTools } from '../SiteHeader.tsx';
import { GameBoard } from './GameBoard.tsx';
import { GetReady, StalledNotice } from './Overlay.tsx';
import { isReplayOpen } from './on-screen.ts';
import { PauseButton, PausedNotice } from './Pause.tsx';
import { Resign } from './Resign.tsx';
import { Downloads, Result, resultDelayMs } from './Result.tsx';
import { seriesLine } from './series-line.ts';
import { AwayNotice, TooLateNotice } from './TurnNotice.tsx';
import { useTimeToRead } from './use-time-to-read.ts';
import { useTurnControls } from './use-turn-controls.ts';
import { UseLoadout } from './UseLoadout.tsx';
import { ExitButton, FirstButtons, PuzzleButton } from './ResultButtons.tsx';
import styles from './BattleView.module.css';

const ReplayPlayer = lazy(async () => ({
  default: (await import('../replay/ReplayPlayer.tsx')).ReplayPlayer,
}));

const RecoveryOffer = lazy(() => import('../players/RecoveryOffer.tsx'));

const NextMatchBar = lazy(() => import('../tournament/NextMatchBar.tsx'));

interface BattleViewProps {
  match: Match;
  own: OwnSeat | null;
  mySeat: Seat | null;
  game: GameClient;
}

/** A match from the start of its battle on, or one that was forfeited before it. */
export function BattleView({ match, own, mySeat, game }: BattleViewProps): ReactNode {
  const showsResult = useLagged(match.outcome !== null, resultDelayMs(game, match.outcome));
  useTimeToRead(match, showsResult);
  const { replay, show, close, error } = useReplay();
  const coach = useRef<HTMLElement>(null);
  const replayButton = useRef<HTMLButtonElement>(null);
  const hadBattle = match.view !== null;
  const isPlaying = match.phase === 'running' && mySeat !== null;
  const canPause = isPractice(match) && takesInputFromViewer(match);
  const seriesScore = match.phase === 'running' && seriesLine(match, mySeat);
  // The next game may open by itself, and would close a recovery code before it is read.
  const hasNextGame = match.tournamentId !== null || Boolean(match.series?.nextId);
  const send = useCallback((input: unknown) => sendInput(match.id, input), [match.id]);
  const { controls: turnControls, wasTooLate } = useTurnControls(match, own);
  const isAway = isPlaying && match.seats[mySeat]?.away === true;

  const showCoach = (): void => {
    coach.current?.focus({ preventScroll: true });
    coach.current?.scrollIntoView();
  };

  useEffect(() => {
    isReplayOpen.set(replay !== null);
    return () => isReplayOpen.set(false);
  }, [replay]);

  // Closing the replay returns the focus to the button that opened it.
  const lastReplay = useRef(replay);
  useEffect(() => {
    if (!replay && lastReplay.current)
      (lastReplay.current.isWhatIf ? coach : replayButton).current?.focus();
    lastReplay.current = replay;
  }, [replay]);

  const watch = (otherLoadouts?: unknown[]): void =>
    show(async ({ toPlayable, whatIf }) => {
      const file = await callApi('GET /api/matches/:id/replay', { params: { id: match.id } });
      if (!file.ok) return file;
      return otherLoadouts ? whatIf(file.value, otherLoadouts) : toPlayable(file.value);
    });

  const result = showsResult && match.outcome && (
    <Result game={game} match={match} outcome={match.outcome} mySeat={mySeat}>
      <ErrorText message={error} />
      <FirstButtons game={game} match={match} mySeat={mySeat} />
      {match.tick > 0 && (
        <Button ref={replayButton} onClick={() => watch()}>
          {t`Replay`}
        </Button>
      )}
      {hadBattle && game.Coach && <Button onClick={showCoach}>{t`Coach`}</Button>}
      {mySeat !== null && <PuzzleButton />}
      <ExitButton match={match} mySeat={mySeat} />
    </Result>
  );
  const nextMatchBar = showsResult && !replay && mySeat !== null && match.tournamentId && (
    <Suspense>
      <NextMatchBar tournamentId={match.tournamentId} />
    </Suspense>
  );
  if (!hadBattle) {
    return (
      <div>
        <div className={styles.forfeited}>
          <Landscape />
          <game.Poster />
          {result}
        </div>
        {nextMatchBar}
      </div>
    );
  }
  return (
    <div className={clsx(seriesScore && styles.inSeries)}>
      {isPlaying && (
        <HeaderTools>
          {canPause && <PauseButton match={match} />}
          <Resign match={match} canPause={canPause} />
        </HeaderTools>
      )}
      {seriesScore && <p className={clsx('clip', styles.seriesScore)}>{seriesScore}</p>}
      {replay ? (
        <Suspense>
          <ReplayPlayer replay={replay} game={game} mySeat={mySeat} onClose={close} />
        </Suspense>
      ) : (
        <GameBoard
          game={game}
          match={match}
          mySeat={mySeat}
          turnControls={turnControls}
          sendInput={isPlaying ? send : undefined}
        >
          {result}
        </GameBoard>
      )}
      {match.resumeAt !== null && <GetReady resumeAt={match.resumeAt} isStart={match.tick === 0} />}
      {isAway && !match.turn && <AwayNotice matchId={match.id} />}
      {isPlaying && !isAway && wasTooLate && <TooLateNotice />}
      {match.paused && !match.turn && <PausedNotice match={match} isMine={isPlaying} />}
      {match.phase === 'running' && !match.relayed && !match.paused && !match.turn && (
        <StalledNotice match={match} />
      )}
      {/* Hidden rather than removed during a replay, so that its search is not done twice. */}
      {showsResult && game.Coach && (
        <section
          ref={coach}
          className={clsx('panel stack', styles.coach)}
          aria-labelledby="coach"
          hidden={replay !== null}
          tabIndex={-1}
        >
          <h2 id="coach">{t`The coach`}</h2>
          <Suspense>
            <game.Coach
              match={match}
              mySeat={mySeat}
              onWatch={watch}
              renderUseButton={(loadout) => (
                <UseLoadout game={game} rules={match.rules} loadout={loadout} />
              )}
              renderChallengeButton={(loadout, seat) => (
                <BeatArmyButton game={game} match={match} seat={seat} loadout={loadout} />
              )}
            />
          </Suspense>
          <ErrorText message={error} />
        </section>
      )}
      {match.phase === 'finished' && !replay && (
        <div className={clsx('row', styles.downloads)}>
          <Downloads matchId={match.id} game={game} />
        </div>
      )}
      {showsResult && !hasNextGame && mySeat !== null && !replay && (
        <div className={clsx('page narrow', styles.afterBattle)}>
          <Suspense>
            <RecoveryOffer />
          </Suspense>
        </div>
      )}
      {nextMatchBar}
    </div>
  );
}
