import { useEffect, type ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { BASE_PATH } from './net/address.ts';
import { LobbyPage } from './pages/lobby/LobbyPage.tsx';
import { MatchPage } from './pages/match/MatchPage.tsx';
import { NotFoundPage } from './pages/NotFoundPage.tsx';
import { ReplayPage } from './pages/replay/ReplayPage.tsx';
import { RulesPage } from './pages/RulesPage.tsx';
import { SiteHeader } from './pages/SiteHeader.tsx';
import { CrashGuard } from './ui/CrashGuard.tsx';

function Site(): ReactNode {
  const [location] = useLocation();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [location]);
  return (
    <>
      <SiteHeader />
      <main>
        <CrashGuard key={location}>
          <Switch>
            <Route path="/" component={LobbyPage} />
            <Route path="/m/:id">{({ id }) => <MatchPage matchId={id} />}</Route>
            <Route path="/rules/:game?">{({ game }) => <RulesPage gameId={game} />}</Route>
            <Route path="/replay" component={ReplayPage} />
            <Route component={NotFoundPage} />
          </Switch>
        </CrashGuard>
      </main>
    </>
  );
}

export function App(): ReactNode {
  return (
    <Router base={BASE_PATH}>
      <Site />
    </Router>
  );
}
