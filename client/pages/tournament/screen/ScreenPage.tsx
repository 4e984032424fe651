import './screen.css';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Landscape } from '../../../ui/Landscape.tsx';
import { Reconnecting } from '../../SiteHeader.tsx';
import { Clock } from '../../Clock.tsx';
import { Podium } from '../Podium.tsx';
import { Standings } from '../Standings.tsx';
import { Watched, type TournamentProps } from '../Watched.tsx';
import { nextDeadline, playingNow, stageName, termsLine } from '../words.ts';
import { BattleScene } from './BattleScene.tsx';
import { JoinScene } from './JoinScene.tsx';
import { PairingsScene } from './PairingsScene.tsx';
import { ScreenHead } from './ScreenHead.tsx';
import { TableScene } from './TableScene.tsx';
import { useFeatured } from './use-featured.ts';

/** Browsers grant this at `localhost`, which is where the organiser's laptop opens the page. */
function useWakeLock(): void {
  useEffect(() => {
    const stayAwake = (): void => {
      if ('wakeLock' in navigator && 'request' in navigator.wakeLock && !document.hidden)
        navigator.wakeLock.request().catch(() => undefined);
    };
    stayAwake();
    document.addEventListener('visibilitychange', stayAwake);
    return () => document.removeEventListener('visibilitychange', stayAwake);
  }, []);
}

/** The projector sizes everything from the root's font. */
function useProjectorScale(): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add('projector');
    return () => document.documentElement.classList.remove('projector');
  }, []);
}

function Screen({ tournament, game }: TournamentProps): ReactNode {
  useProjectorScale();
  const [featured, letGo] = useFeatured(tournament);
  const matchId = featured?.matchId;
  const { name, phase, nextAt, endedEarly, standings } = tournament;
  const isPairings = !matchId && playingNow(tournament).length > 0;

  const scene = (): ReactNode => {
    if (matchId)
      return <BattleScene tournament={tournament} game={game} matchId={matchId} onDone={letGo} />;
    if (phase === 'open') return <JoinScene tournament={tournament} />;
    if (isPairings) return <PairingsScene tournament={tournament} game={game} />;
    if (phase !== 'finished') return <TableScene tournament={tournament} />;
    return (
      <div className="podium-scene">
        <Podium tournament={tournament} />
        <div className="panel">
          <Standings tournament={tournament} rows={standings.slice(0, 8)} />
          {tournament.lastRounds.cut && (
            <p className="muted page-label">The top cut ranks before points.</p>
          )}
        </div>
      </div>
    );
  };
  const stage = (): ReactNode => {
    if (phase === 'open') return termsLine(tournament);
    if (phase === 'finished') return !matchId && (endedEarly ? 'Ended early' : 'Final standings');
    return (
      <>
        {stageName(tournament)}
        {!isPairings &&
          (phase === 'paused' ? (
            <span className="warning"> · Paused</span>
          ) : nextAt !== null ? (
            ' in'
          ) : (
            nextDeadline(tournament) !== null && ' · time to build:'
          ))}{' '}
        {!isPairings && <Clock until={nextDeadline(tournament)} />}
      </>
    );
  };

  return (
    <div className="screen">
      <title>{`${name} · Projector`}</title>
      <Landscape />
      <ScreenHead tournament={tournament} featured={featured}>
        {stage()}
      </ScreenHead>
      {scene()}
    </div>
  );
}

export default function ScreenPage({ tournamentId }: { tournamentId: string }): ReactNode {
  useWakeLock();
  return (
    <main>
      <Watched tournamentId={tournamentId}>{(props) => <Screen {...props} />}</Watched>
      <Reconnecting />
    </main>
  );
}
