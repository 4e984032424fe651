import { useEffect } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { useStore } from '../../net/store.ts';
import { useLagged } from '../../ui/use-lagged.ts';
import { isResultFresh } from './on-screen.ts';

const READING_MS = 4000;

/**
 * In a continuous event, and where battles are shown in turn, the viewer's next match may call them
 * within seconds. It waits until this result has been read.
 */
export function useTimeToRead({ outcome, tournamentId }: Match, showsResult: boolean): void {
  const isNextSoon = useStore(myTournaments).some(
    ({ id, format, together }) => id === tournamentId && (format === 'continuous' || together),
  );
  const isRead = useLagged(showsResult, READING_MS);
  const isFresh = isNextSoon && outcome !== null && !isRead;
  useEffect(() => {
    isResultFresh.set(isFresh);
    return () => isResultFresh.set(false);
  }, [isFresh]);
}
