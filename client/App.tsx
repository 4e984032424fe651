import { lazy, Suspense, useEffect, type CSSProperties, type ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import styles from './App.module.css';
import { BASE_PATH } from './net/address.ts';
import { MatchRedirect } from './pages/attention/MatchRedirect.tsx';
import { ServerBanners } from './pages/ServerBanners.tsx';
import { GameTabs } from './pages/GameTabs.tsx';
import { LobbyPage } from './pages/lobby/LobbyPage.tsx';
import { startDraftSync } from './pages/match/draft-sync.ts';
import { MatchPage } from './pages/match/MatchPage.tsx';
import { NotFoundPage } from './pages/NotFoundPage.tsx';
import { startAttemptSync } from './pages/puzzles/progress/attempt-sync.ts';
import { RulesPage } from './pages/RulesPage.tsx';
import { SiteHeader } from './pages/SiteHeader.tsx';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { Loading } from './ui/Loading.tsx';
import { useRootAttribute } from './ui/use-root-attribute.ts';
import { useSize } from './ui/use-size.ts';

const AccountPage = lazy(() => import('./pages/players/AccountPage.tsx'));
const LeaderboardPage = lazy(() => import('./pages/players/LeaderboardPage.tsx'));
const OperatorPage = lazy(() => import('./pages/operator/OperatorPage.tsx'));
const ProfilePage = lazy(() => import('./pages/players/ProfilePage.tsx'));
const PuzzleRoutes = lazy(() => import('./pages/puzzles/PuzzleRoutes.tsx'));
const RecoverPage = lazy(() => import('./pages/players/RecoverPage.tsx'));
const ReplayPage = lazy(() => import('./pages/replay/ReplayPage.tsx'));
const ClaimPage = lazy(() => import('./pages/tournament/ClaimPage.tsx'));
const OverlayPage = lazy(() => import('./pages/tournament/overlay/OverlayPage.tsx'));
const ProjectorPage = lazy(() => import('./pages/tournament/projector/ProjectorPage.tsx'));
const TournamentPage = lazy(() => import('./pages/tournament/TournamentPage.tsx'));
const TournamentsPage = lazy(() => import('./pages/tournament/TournamentsPage.tsx'));
const SeasonPage = lazy(() => import('./pages/season/SeasonPage.tsx'));
const MembersPage = lazy(() => import('./pages/season/organiser/MembersPage.tsx'));
const CardsPage = lazy(() => import('./pages/season/organiser/CardsPage.tsx'));
const SeasonClaimPage = lazy(() => import('./pages/season/organiser/SeasonClaimPage.tsx'));
const CardPage = lazy(() => import('./pages/season/check-in/CardPage.tsx'));
const WorkshopPage = lazy(() => import('./pages/workshop/WorkshopPage.tsx'));

startDraftSync();
startAttemptSync();

function Site(): ReactNode {
  const [location] = useLocation();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [location]);
  const [serverBanners, serverBannersSize] = useSize();
  const [prompts, promptsSize] = useSize();
  // Boards shrink by this much, so that a banner pushes no control off the screen.
  const banners = `${(serverBannersSize?.height ?? 0) + (promptsSize?.height ?? 0)}px`;
  const sizes = {
    '--banners': banners,
    '--covered': banners,
    '--prompts': `${promptsSize?.height ?? 0}px`,
  };
  return (
    <>
      <SiteHeader />
      <main style={sizes as CSSProperties}>
        <div ref={serverBanners} aria-live="polite">
          <ServerBanners />
        </div>
        <div ref={prompts} className={styles.prompts} aria-live="polite">
          <MatchRedirect />
        </div>
        <ErrorBoundary key={location}>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/" component={LobbyPage} />
              <Route path="/m/:id">{({ id }) => <MatchPage matchId={id} />}</Route>
              <Route path="/rules/:game?">
                {({ game }) => <GameTabs id={game} page={RulesPage} />}
              </Route>
              <Route path="/replay" component={ReplayPage} />
              <Route path="/workshop/:game?">
                {({ game }) => <GameTabs id={game} page={WorkshopPage} />}
              </Route>
              <Route path="/leaderboard/:game?">
                {({ game }) => <GameTabs id={game} page={LeaderboardPage} isNarrow />}
              </Route>
              <Route path="/p/:id">{({ id }) => <ProfilePage playerId={id} />}</Route>
              <Route path="/puzzles/:id?">{({ id }) => <PuzzleRoutes puzzleId={id} />}</Route>
              <Route path="/tournaments" component={TournamentsPage} />
              <Route path="/t/:id">{({ id }) => <TournamentPage tournamentId={id} />}</Route>
              <Route path="/t/:id/claim">{({ id }) => <ClaimPage tournamentId={id} />}</Route>
              <Route path="/s/:id">{({ id }) => <SeasonPage seasonId={id} />}</Route>
              <Route path="/s/:id/members">{({ id }) => <MembersPage seasonId={id} />}</Route>
              <Route path="/s/:id/cards">{({ id }) => <CardsPage seasonId={id} />}</Route>
              <Route path="/s/:id/claim">{({ id }) => <SeasonClaimPage seasonId={id} />}</Route>
              <Route path="/s/:id/card">{({ id }) => <CardPage seasonId={id} />}</Route>
              <Route path="/operator" component={OperatorPage} />
              <Route path="/me" component={AccountPage} />
              <Route path="/recover" component={RecoverPage} />
              <Route component={NotFoundPage} />
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}

/** It lies over a stream, so it stays transparent while it loads, and if it breaks. */
function Overlay({ tournamentId }: { tournamentId: string }): ReactNode {
  useRootAttribute('data-overlay');
  return (
    <ErrorBoundary fallback={false}>
      <Suspense>
        <OverlayPage tournamentId={tournamentId} />
      </Suspense>
    </ErrorBoundary>
  );
}

export function App(): ReactNode {
  return (
    <Router base={BASE_PATH}>
      <Switch>
        <Route path="/t/:id/screen">
          {({ id }) => (
            <ErrorBoundary>
              <Suspense>
                <ProjectorPage tournamentId={id} />
              </Suspense>
            </ErrorBoundary>
          )}
        </Route>
        <Route path="/t/:id/overlay">{({ id }) => <Overlay tournamentId={id} />}</Route>
        <Route component={Site} />
      </Switch>
    </Router>
  );
}
