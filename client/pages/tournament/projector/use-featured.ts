import { useCallback, useEffect, useState } from 'react';
import { hasEnded } from '../../../../shared/protocol/match.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import type { GameClient } from '../../../games/game-client.ts';
import { useMatch, type WatchedMatch } from '../../../net/use-match.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import { resultDelayMs } from '../../match/Result.tsx';
import { chooseFeatured, type Featured } from './featured.ts';
import { withSidesSwapped } from './sides.ts';

const INTRODUCTION_MS = 10_000;
/** How long a result stays on screen, so the audience sees who won. */
export const LINGER_MS = 4300;

export interface FeaturedGame extends Featured {
  /** With its sides in the order of the game's seats. Missing if the organiser called it off. */
  pairing: Pairing | undefined;
  /** Frees the screen for another game. */
  onSeen: () => void;
}

export function useFeatured(tournament: Tournament): FeaturedGame | undefined {
  const [before, setFeatured] = useState<Featured>();
  const featured = chooseFeatured(tournament, before);
  if (featured !== before) setFeatured(featured);

  const matchId = featured?.matchId;
  const mark = useCallback(
    (flags: Partial<Featured>) =>
      setFeatured((now) => (now && now.matchId === matchId ? { ...now, ...flags } : now)),
    [matchId],
  );
  const onSeen = useCallback(() => mark({ isSeen: true }), [mark]);
  useEffect(() => {
    const timer = setTimeout(() => mark({ isIntroduced: true }), INTRODUCTION_MS);
    return () => clearTimeout(timer);
  }, [mark]);

  if (!featured || featured.isSeen) return undefined;
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(featured.matchId));
  return {
    ...featured,
    pairing: pairing && featured.isSwapped ? withSidesSwapped(pairing) : pairing,
    onSeen,
  };
}

/** Follows the featured game until its result has been shown. Key the component by the match's id. */
export function useFeaturedMatch(
  game: GameClient,
  { matchId, onSeen }: FeaturedGame,
): WatchedMatch & { showsResult: boolean } {
  const watched = useMatch(matchId);
  const { value: match, error } = watched;
  const isOver = match ? hasEnded(match.phase) : error?.code === 'ERR_NOT_FOUND';
  const delayMs = resultDelayMs(game, match?.outcome);
  const waitMs = match?.outcome ? delayMs + LINGER_MS : 0;
  useEffect(() => {
    const timer = isOver ? setTimeout(onSeen, waitMs) : undefined;
    return () => clearTimeout(timer);
  }, [isOver, waitMs, onSeen]);
  return { ...watched, showsResult: useLagged(isOver, delayMs) };
}
