import { SEATS } from '../../../../shared/engine/seat.ts';
import { message } from '../../../../shared/text/message.ts';
import { lastRoundOf, roundName } from '../../../../shared/tournaments/round-name.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { dropPlannedRounds, finish, pause } from './advance.ts';
import { describeChange, withConsequences, type Verdict } from './correction-text.ts';
import { placeholderFor, addToLog } from './log.ts';
import { hasStarted, isEntrant, requirePairing, winnerOf } from './pairings.ts';
import { forfeitedSeats, isDraw } from './scoring.ts';
import { requireEntrant } from './entrants.ts';
import { decide, propagateResults } from './record-results.ts';

function verdictOf(pairing: PairingRecord): Verdict {
  const winner = winnerOf(pairing);
  if (forfeitedSeats(pairing).length === 2) return 'both lost';
  if (isEntrant(winner)) return winner;
  return isDraw(pairing) ? 'draw' : 'undecided';
}

/** The id of the first match of each pairing that has begun. */
const startedMatchIds = ({ pairings }: TournamentRecord): string[] =>
  pairings.flatMap(({ games }) => games[0]?.matchId ?? []);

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
      message(
        'tournament.noResultToSet',
        'only a pairing of two entrants that has begun has a result to set',
      ),
    );
  }
  const chosen = winnerId === null ? null : requireEntrant(tournament, winnerId).id;
  const winner = chosen === null ? null : SEATS.find((seat) => pairing.sides[seat] === chosen);
  if (winner === undefined)
    throw requestError(
      'ERR_BAD_REQUEST',
      message('tournament.winnerNotInPairing', 'winnerId: not one of this pairing'),
    );
  if (winner === null && pairing.sources) {
    throw requestError(
      'ERR_BAD_REQUEST',
      message('tournament.knockoutDraw', 'winnerId: a knockout match cannot be drawn'),
    );
  }

  const before = verdictOf(pairing);
  const corrected = { winner, cause: 'organiser' } as const;
  const after = verdictOf({ ...pairing, result: corrected });
  if (after === before) return;
  const begun = startedMatchIds(tournament);
  if (pairing.result?.cause !== 'organiser') pairing.overruled = pairing.result;
  const original = pairing.overruled;
  const isUndone = original && verdictOf({ ...pairing, result: original }) === after;
  decide(pairing, isUndone ? original : corrected);
  dropPlannedRounds(tournament);
  propagateResults(tournament);

  const round = roundName(
    tournament.terms,
    pairing,
    lastRoundOf(tournament.pairings, pairing.bracket),
  );
  const change = message('log.corrected', '{round}, {first} vs {second}: {change}.', {
    round,
    first: placeholderFor(first),
    second: placeholderFor(second),
    change: describeChange(before, chosen),
  });
  addToLog(tournament, now, withConsequences(change, begun, startedMatchIds(tournament)));

  if (tournament.endedEarly) finish(tournament);
  else if (tournament.phase === 'finished') pause(tournament, now);
}
