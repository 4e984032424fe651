import { useCallback, useState } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isUnderWay } from '../progress.ts';

export interface FeaturedGame {
  matchId: string;
  isSwapped: boolean;
}

interface Candidate extends FeaturedGame {
  people: number;
  rank: number;
}

function candidatesIn({ pairings, standings }: Tournament): Candidate[] {
  const describe = (pairing: Pairing): Candidate[] => {
    const { live, playerIds } = pairing;
    if (!live || !isUnderWay(pairing)) return [];
    const players = standings.filter(({ playerId }) => playerIds.includes(playerId));
    const people = players.filter(({ bot }) => !bot).length;
    return [{ ...live, people, rank: players[0]?.rank ?? 0 }];
  };
  return pairings.flatMap(describe).sort((a, b) => b.people - a.people || a.rank - b.rank);
}

/** Picks the battle to show, preferring people to bots and then top ranks. It stays until released. */
export function useFeatured(tournament: Tournament): [FeaturedGame | undefined, () => void] {
  const [featured, setFeatured] = useState<Candidate>();
  const [best] = candidatesIn(tournament);
  const isReplaceable = !featured || (featured.people === 0 && (best?.people ?? 0) > 0);
  if (best && isReplaceable) setFeatured(best);
  return [featured, useCallback(() => setFeatured(undefined), [])];
}
