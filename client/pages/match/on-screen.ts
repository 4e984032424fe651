import { useEffect, useState } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { WatchedMatch } from '../../net/use-match.ts';
import { createStore } from '../../net/store.ts';

export interface OnScreen {
  matchId: string;
  /** Undefined if the match could not be opened. */
  game?: string;
  rules?: ResolvedRules;
  rematchId?: string | null;
  nextGameId?: string | null;
  /** What a link needs to offer the free seat of a private match. */
  invite?: string | null;
}

/** What the match page shows, for the header and the banners. Null elsewhere, and while it loads. */
export const onScreen = createStore<OnScreen | null>(null);

/** A replay is shown in place of the result and its buttons. */
export const isReplayOpen = createStore(false);

/** The match on the screen has just ended, and its result has not been shown for long enough. */
export const isResultFresh = createStore(false);

export function usePublishOnScreen(matchId: string, watched: WatchedMatch): void {
  const { value: match, own, error } = watched;
  const isLoaded = match !== null || error !== null;
  const [game, rematchId, nextGameId] = [match?.game, match?.rematchId, match?.series?.nextId];
  // A match's rules never change, though each event brings a new copy of them.
  const [rules, setRules] = useState(match?.rules);
  if (match && !rules) setRules(match.rules);
  const invite = match?.phase === 'waiting' && !match.reservedFor ? own?.invite : null;
  useEffect(() => {
    if (isLoaded) onScreen.set({ matchId, game, rules, rematchId, nextGameId, invite });
    return () => onScreen.set(null);
  }, [isLoaded, matchId, game, rules, rematchId, nextGameId, invite]);
}
