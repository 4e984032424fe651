import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation, useRoute } from 'wouter';
import { isPractice, takesInputFromViewer } from '../../../shared/protocol/match.ts';
import { findGame } from '../../games/registry.ts';
import { matchPath, tournamentPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { myMatches, rematchOffers } from '../../net/my-matches.ts';
import { markSeen, myResults, seenResults } from '../../net/my-results.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { isPageHidden } from '../../net/page-visibility.ts';
import { queuePlace } from '../../net/queue.ts';
import { createSavedStore, useStore } from '../../net/store.ts';
import { playSound } from '../../ui/sound.ts';
import { Banner } from '../Banner.tsx';
import { isReplayOpen, isResultFresh, onScreen } from '../match/on-screen.ts';
import { setPaused } from '../match/Pause.tsx';
import { BreakBanner, PromptBanner } from './PromptBanner.tsx';
import { attentionFor, expiredKeys, keyOf, type Attention, type Prompt } from './prompts.ts';
import { noteInterruption, usePuzzleVisit } from './puzzle-visit.ts';
import { useUrgentTitle } from './use-urgent-title.ts';

/** After a reconnect the player's matches arrive one by one, and the most urgent may be last. */
const SETTLE_MS = 200;
const MAX_SHOWN_KEYS = 50;

const shownPrompts = createSavedStore(
  'muster.answeredCalls',
  (saved) => (Array.isArray(saved) ? saved.map(String) : []),
  'sessionStorage',
);

function markShown(key: string): void {
  const keys = shownPrompts.get();
  if (!keys.includes(key)) shownPrompts.set([key, ...keys].slice(0, MAX_SHOWN_KEYS));
}

function forgetShown(keys: string[]): void {
  if (keys.length > 0) shownPrompts.set(shownPrompts.get().filter((key) => !keys.includes(key)));
}

function urgentTitleFor(unseen: (Prompt | undefined)[]): string | null {
  const kinds = unseen.map((prompt) => prompt?.kind);
  if (kinds.includes('countdown')) return t`Your battle is starting · Muster`;
  if (kinds.includes('prepare')) return t`Your turn · Muster`;
  return kinds.includes('away') ? t`You are missing turns · Muster` : null;
}

function useAttention(location: string): Attention {
  const playerId = useStore(identity)?.id ?? '';
  const [, params] = useRoute<{ id: string }>(tournamentPath(':id'));
  const situation = {
    playerId,
    matches: useStore(myMatches),
    offers: useStore(rematchOffers),
    results: useStore(myResults),
    seenResultIds: useStore(seenResults)[playerId] ?? [],
    tournaments: useStore(myTournaments),
    tournamentHereId: params?.id,
    here: useStore(onScreen),
    isReplayOpen: useStore(isReplayOpen),
    isResultFresh: useStore(isResultFresh),
    shownKeys: useStore(shownPrompts),
    atPuzzlesSince: usePuzzleVisit(location),
  };
  const attention = attentionFor(situation);
  const isHidden = useStore(isPageHidden);
  const unseen = [attention.banner, ...(isHidden ? attention.shown : [])];
  useUrgentTitle(urgentTitleFor(unseen));
  useEffect(() => {
    forgetShown(expiredKeys(situation));
    for (const prompt of attention.shown) {
      markShown(keyOf(prompt));
      if (prompt.kind === 'result' && !isHidden) markSeen([prompt.matchId]);
    }
    // A tournament's page shows the player's last result in it.
    const told = situation.results.find(({ tournamentId }) => tournamentId === params?.id);
    if (told && !isHidden && !situation.seenResultIds.includes(told.matchId))
      markSeen([told.matchId]);
  });
  return attention;
}

/** Pauses a practice battle when its player leaves the page or is redirected. */
function usePauseOnLeaving(location: string): void {
  const previous = useRef(location);
  useEffect(() => {
    const left = myMatches.get().find(({ id }) => matchPath(id) === previous.current);
    if (location !== previous.current && left && isPractice(left) && takesInputFromViewer(left))
      setPaused(left.id, true);
    previous.current = location;
  }, [location]);
}

/** Redirects a player to a match that needs them, or shows a banner. `prompts.ts` decides which. */
export function MatchRedirect(): ReactNode {
  const [location, navigate] = useLocation();
  const { banner, opens, breakFrom } = useAttention(location);
  const place = useStore(queuePlace);
  usePauseOnLeaving(location);

  const shownId = useStore(onScreen)?.matchId ?? '';
  const isLoading = location.startsWith(matchPath('')) && location !== matchPath(shownId);
  // A guest who is signing in on this device must not be redirected to its owner's match.
  const mayOpen = !isLoading && !/\/(card|claim|recover)$/.test(location);
  const [opensId, opensKey] = opens && mayOpen ? [opens.matchId, keyOf(opens)] : [];
  useEffect(() => {
    if (!opensId || !opensKey) return undefined;
    const timer = setTimeout(() => {
      markShown(opensKey);
      playSound('start');
      noteInterruption(location);
      navigate(matchPath(opensId));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [opensId, opensKey, location, navigate]);

  if (breakFrom && !isLoading) return <BreakBanner tournament={breakFrom} />;
  const isWaitingElsewhere = place !== null && location !== '/';
  const isQueueFirst =
    isWaitingElsewhere && (banner?.kind === 'result' || banner?.kind === 'practice');
  if (banner && !isQueueFirst && matchPath(banner.matchId) !== location)
    return <PromptBanner prompt={banner} />;
  return (
    isWaitingElsewhere && (
      <Banner
        text={t`Looking for an opponent in ${{ game: findGame(place.game)?.name ?? place.game }}…`}
      >
        <Link href="/" className="button">
          {t`Back to the queue`}
        </Link>
      </Banner>
    )
  );
}
