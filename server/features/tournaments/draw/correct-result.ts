import { SEATS } from '../../../../shared/engine/seat.ts';
import { lastRoundOf, roundName } from '../../../../shared/tournaments/round-name.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { dropPlannedRounds, finish, pause } from './advance.ts';
import { placeholderFor, addToLog } from './log.ts';
import { hasStarted, isEntrant, requirePairing, winnerOf } from './pairings.ts';
import { forfeitedSeats, isDraw } from './scoring.ts';
import { requireEntrant } from './entrants.ts';
import { decide, propagateResults } from './record-results.ts';

function describeResult(pairing: PairingRecord): string {
  const winner = winnerOf(pairing);
  if (forfeitedSeats(pairing).length === 2) return 'a loss for both';
  if (isEntrant(winner)) return `a win for ${placeholderFor(winner)}`;
  return isDraw(pairing) ? 'a draw' : 'undecided';
}

/** The id of the first match of each pairing that has begun. */
const startedMatchIds = ({ pairings }: TournamentRecord): string[] =>
  pairings.flatMap(({ games }) => games[0]?.matchId ?? []);

/** What a correction did to the rest of the draw, for the log. */
function consequences(before: string[], after: string[]): string[] {
  const voided = before.filter((id) => !after.includes(id)).length;
  const restored = after.filter((id) => !before.includes(id)).length;
  const matches = (count: number): string => `${count} later ${count === 1 ? 'match' : 'matches'}`;
  return [
    ...(voided > 0 ? [`That voids ${matches(voided)}.`] : []),
    ...(restored > 0 ? [`That brings back ${matches(restored)}.`] : []),
  ];
}

/**
 * Sets the result of a pairing that has started. Later knockout matches whose players change are
 * played again, which reopens a finished tournament as paused. Undoing the correction restores the
 * score and those matches.
 */
export function correctResult(
  tournament: TournamentRecord,
  id: string,
  winnerId: string | null,
  now: number,
): void {
  const pairing = requirePairing(tournament, id);
  const [first, second] = pairing.sides;
  if (!isEntrant(first) || !isEntrant(second) || !(hasStarted(pairing) || pairing.result)) {
    throw requestError(
      'ERR_WRONG_PHASE',
      'only a pairing of two entrants that has begun has a result to set',
    );
  }
  const chosen = winnerId === null ? null : requireEntrant(tournament, winnerId).id;
  const winner = chosen === null ? null : SEATS.find((seat) => pairing.sides[seat] === chosen);
  if (winner === undefined)
    throw requestError('ERR_BAD_REQUEST', 'winnerId: not one of this pairing');
  if (winner === null && pairing.sources) {
    throw requestError('ERR_BAD_REQUEST', 'winnerId: a knockout match cannot be drawn');
  }

  const before = describeResult(pairing);
  const corrected = { winner, cause: 'organiser' } as const;
  const after = describeResult({ ...pairing, result: corrected });
  if (after === before) return;
  const begun = startedMatchIds(tournament);
  if (pairing.result?.cause !== 'organiser') pairing.overruled = pairing.result;
  const original = pairing.overruled;
  const isUndone = original && describeResult({ ...pairing, result: original }) === after;
  decide(pairing, isUndone ? original : corrected);
  dropPlannedRounds(tournament);
  propagateResults(tournament);

  const round = roundName(
    tournament.terms,
    pairing,
    lastRoundOf(tournament.pairings, pairing.bracket),
  );
  const change = `${round.message}, ${placeholderFor(first)} vs ${placeholderFor(second)}: ${before} is now ${after}.`;
  addToLog(
    tournament,
    now,
    [change, ...consequences(begun, startedMatchIds(tournament))].join(' '),
  );

  if (tournament.endedEarly) finish(tournament);
  else if (tournament.phase === 'finished') pause(tournament, now);
}
