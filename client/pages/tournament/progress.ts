import type { Pairing, Tournament } from '../../../shared/protocol/tournament.ts';

export const activeCount = ({ standings }: Tournament): number =>
  standings.filter(({ status }) => status === 'in' || status === 'out').length;

export const playingNow = ({ pairings }: Tournament): Pairing[] =>
  pairings.filter(({ status }) => status === 'playing');

/** The pairings in play, or during a break the ones that start after it. */
export function currentPairings(tournament: Tournament): Pairing[] {
  if (playingNow(tournament).length > 0) return playingNow(tournament);
  const ready = tournament.pairings.filter(
    ({ status, playerIds }) => status === 'pending' && playerIds.length === 2,
  );
  return tournament.format === 'round-robin'
    ? ready.filter(({ round }) => round === ready[0]?.round)
    : ready;
}

/** Whether a pairing's game is past its loadouts. */
export const isUnderWay = ({ live }: Pairing): boolean =>
  live !== null &&
  live.start === undefined &&
  (live.waitingFor.length === 0 || live.turn !== undefined);

/** Whether a continuous event has started, and its time is not up. */
export const pairsContinuously = ({ format, phase, timeUp }: Tournament): boolean =>
  format === 'continuous' && !timeUp && (phase === 'running' || phase === 'paused');

/** When the break ends, or else the earliest deadline to submit a loadout. */
export function nextDeadline(tournament: Tournament): number | null {
  const preparing = tournament.pairings.filter((each) => !isUnderWay(each) && !each.live?.start);
  const deadlines = preparing.flatMap(({ live }) => live?.deadline ?? []);
  return tournament.nextAt ?? (deadlines.length > 0 ? Math.min(...deadlines) : null);
}

/**
 * A continuous event takes entries until time is up, and a Swiss until its last round starts.
 * A pairing's `session` is 0 until it starts.
 */
export function takesEntries(tournament: Tournament): boolean {
  const { phase, format, rounds, pairings } = tournament;
  if (phase === 'open' || pairsContinuously(tournament)) return true;
  return (
    phase !== 'finished' &&
    format === 'swiss' &&
    !pairings.some(
      ({ bracket, round, session }) => bracket === 'cut' || (round === rounds && session > 0),
    )
  );
}
