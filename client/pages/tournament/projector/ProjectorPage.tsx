import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Landscape } from '../../../ui/Landscape.tsx';
import { Reconnecting } from '../../SiteHeader.tsx';
import { CurrentRound } from '../CurrentRound.tsx';
import { Podium } from '../Podium.tsx';
import { Standings } from '../Standings.tsx';
import { TournamentLoader, type TournamentProps } from '../TournamentLoader.tsx';
import { stageName } from '../labels.ts';
import { settingsSummary } from '../settings-summary.ts';
import { playingNow } from '../progress.ts';
import { BattleView } from './BattleView.tsx';
import { Footnote } from './Footnote.tsx';
import { JoinView } from './JoinView.tsx';
import { PairingsView } from './PairingsView.tsx';
import { ProjectorHeader } from './ProjectorHeader.tsx';
import { BreakView } from './BreakView.tsx';
import { useFeatured } from './use-featured.ts';
import styles from './ProjectorPage.module.css';

/** Keeps the display on. It needs a secure context, such as `localhost` on the organiser's laptop. */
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

/** Stylesheets test `[data-projector]` to scale the root font and enlarge shared components. */
function useProjectorStyles(): void {
  useLayoutEffect(() => {
    document.documentElement.setAttribute('data-projector', '');
    return () => document.documentElement.removeAttribute('data-projector');
  }, []);
}

function Projector({ tournament, game }: TournamentProps): ReactNode {
  useProjectorStyles();
  const [featured, release] = useFeatured(tournament);
  const matchId = featured?.matchId;
  const { name, phase, endedEarly, standings } = tournament;
  const isPairings = !matchId && playingNow(tournament).length > 0;

  const view = (): ReactNode => {
    if (matchId)
      return <BattleView tournament={tournament} game={game} matchId={matchId} onDone={release} />;
    if (phase === 'open') return <JoinView tournament={tournament} />;
    if (isPairings) return <PairingsView tournament={tournament} game={game} />;
    if (phase !== 'finished') return <BreakView tournament={tournament} />;
    return (
      <div className={styles.finalStandings}>
        <Podium tournament={tournament} />
        <div className="panel">
          <Standings tournament={tournament} rows={standings.slice(0, 8)} />
          {tournament.lastRounds.cut && <Footnote text="The top cut ranks before points." />}
        </div>
      </div>
    );
  };
  const progress = (): ReactNode => {
    if (phase === 'open') return settingsSummary(tournament);
    if (phase === 'finished') return !matchId && (endedEarly ? 'Ended early' : 'Final standings');
    return isPairings ? stageName(tournament) : <CurrentRound tournament={tournament} />;
  };

  return (
    <div className={styles.projector}>
      <title>{`${name} · Projector`}</title>
      <Landscape />
      <ProjectorHeader tournament={tournament} featured={featured}>
        {progress()}
      </ProjectorHeader>
      {view()}
    </div>
  );
}

export default function ProjectorPage({ tournamentId }: { tournamentId: string }): ReactNode {
  useWakeLock();
  return (
    <main>
      <TournamentLoader tournamentId={tournamentId}>
        {(props) => <Projector {...props} />}
      </TournamentLoader>
      <Reconnecting />
    </main>
  );
}
