import { useEffect, type ReactNode } from 'react';
import { useRootAttribute } from '../../../ui/use-root-attribute.ts';
import { Reconnecting } from '../../SiteHeader.tsx';
import { CurrentRound } from '../CurrentRound.tsx';
import { TournamentLoader, type TournamentProps } from '../TournamentLoader.tsx';
import { stageName } from '../labels.ts';
import { isUnderWay } from '../progress.ts';
import { settingsSummary } from '../settings-summary.ts';
import { BreakView } from './BreakView.tsx';
import { FeaturedView } from './FeaturedView.tsx';
import { HighlightView } from './HighlightView.tsx';
import { JoinView } from './JoinView.tsx';
import { LiveTable } from './LiveTable.tsx';
import { PodiumView } from './PodiumView.tsx';
import { ProjectorHeader } from './ProjectorHeader.tsx';
import { Scenery } from './Scenery.tsx';
import { hasLiveTable } from './tonight.ts';
import { useFeatured } from './use-featured.ts';
import { useHighlightLoop } from './use-highlight-loop.ts';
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

function Projector(props: TournamentProps): ReactNode {
  // Stylesheets test this to scale the root font and enlarge shared components.
  useRootAttribute('data-projector');
  const { tournament } = props;
  const { name, phase, endedEarly } = tournament;
  const featured = useFeatured(tournament);
  const shown = useHighlightLoop(tournament.id, phase === 'finished' && !featured);

  const view = (): ReactNode => {
    if (featured) {
      const game = <FeaturedView key={featured.matchId} {...props} featured={featured} />;
      if (!hasLiveTable(tournament)) return game;
      return (
        <div className={styles.withTable}>
          {game}
          <LiveTable tournament={tournament} />
        </div>
      );
    }
    if (phase === 'open') return <JoinView tournament={tournament} />;
    if (phase !== 'finished') return <BreakView tournament={tournament} />;
    if (shown) return <HighlightView key={shown.number} {...props} {...shown} />;
    return <PodiumView tournament={tournament} />;
  };
  const progress = (): ReactNode => {
    if (phase === 'open') return settingsSummary(tournament);
    if (shown) return `Highlight ${shown.number} of ${shown.count}`;
    if (phase === 'finished') return !featured && (endedEarly ? 'Ended early' : 'Final standings');
    // Before its battle, the featured match has the round's clock in large.
    const hasOwnClock = featured?.pairing?.live && !isUnderWay(featured.pairing);
    if (hasOwnClock && !hasLiveTable(tournament)) return stageName(tournament);
    return <CurrentRound tournament={tournament} />;
  };

  return (
    <div className={styles.projector}>
      <title>{`${name} · Projector`}</title>
      {!featured && !shown && <Scenery />}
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
