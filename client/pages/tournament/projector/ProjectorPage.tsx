import { t } from '@lingui/core/macro';
import { useEffect, type ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import { useSeason } from '../../../net/use-season.ts';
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
import { hasTableAfter } from './season-pages.ts';
import { SeasonView } from './SeasonView.tsx';
import { hasLiveTable } from './tonight.ts';
import { useFeatured } from './use-featured.ts';
import { useHighlightLoop } from './use-highlight-loop.ts';
import styles from './ProjectorPage.module.css';
import { useShowLanguage } from './use-show-language.ts';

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

function Projector({ season, ...props }: TournamentProps & { season: Season | null }): ReactNode {
  // Stylesheets test this to scale the root font and enlarge shared components.
  useRootAttribute('data-projector');
  const { tournament } = props;
  const { name, phase, endedEarly } = tournament;
  useShowLanguage(tournament);
  const featured = useFeatured(tournament);
  const { shown, tableTurn } = useHighlightLoop(
    tournament.id,
    phase === 'finished' && !featured,
    season !== null && hasTableAfter(season, tournament.id),
  );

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
    if (phase === 'open') return <JoinView tournament={tournament} season={season} />;
    if (phase !== 'finished') return <BreakView tournament={tournament} />;
    if (shown) return <HighlightView key={shown.number} {...props} {...shown} />;
    if (season && tableTurn)
      return <SeasonView tournament={tournament} season={season} {...tableTurn} />;
    return <PodiumView tournament={tournament} />;
  };
  const progress = (): ReactNode => {
    if (phase === 'open') return settingsSummary(tournament, props.game);
    if (shown) return t`Highlight ${{ number: shown.number }} of ${{ total: shown.count }}`;
    if (tableTurn) return t`The season after this night`;
    if (phase === 'finished')
      return !featured && (endedEarly ? t`Ended early` : t`Final standings`);
    // Before its battle, the featured match has the round's clock in large.
    const hasOwnClock = featured?.pairing?.live && !isUnderWay(featured.pairing);
    if (hasOwnClock && !hasLiveTable(tournament)) return stageName(tournament);
    return <CurrentRound tournament={tournament} />;
  };

  return (
    <div className={styles.projector}>
      <title>{t`${name} · Projector`}</title>
      {!featured && !shown && <Scenery />}
      <ProjectorHeader tournament={tournament} featured={featured}>
        {progress()}
      </ProjectorHeader>
      {view()}
    </div>
  );
}

function SeasonProjector({
  seasonId,
  ...props
}: TournamentProps & { seasonId: string }): ReactNode {
  return <Projector {...props} season={useSeason(seasonId).value} />;
}

export default function ProjectorPage({ tournamentId }: { tournamentId: string }): ReactNode {
  useWakeLock();
  return (
    <main>
      <TournamentLoader tournamentId={tournamentId}>
        {(props) =>
          props.tournament.seasonId ? (
            <SeasonProjector {...props} seasonId={props.tournament.seasonId} />
          ) : (
            <Projector {...props} season={null} />
          )
        }
      </TournamentLoader>
      <Reconnecting />
    </main>
  );
}
