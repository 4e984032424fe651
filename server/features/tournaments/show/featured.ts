import { message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { pairingWithMatch } from '../draw/pairings.ts';

/** The pairing that an organiser chose for the projector, until it is decided. */
export function featuredPairingOf(tournament: TournamentRecord): PairingRecord | undefined {
  const { featuredMatchId, phase } = tournament;
  const pairing =
    featuredMatchId === undefined ? undefined : pairingWithMatch(tournament, featuredMatchId);
  return pairing?.result || phase === 'finished' ? undefined : pairing;
}

export function chooseFeatured(tournament: TournamentRecord, matchId: string | null): void {
  if (matchId === null) {
    delete tournament.featuredMatchId;
    return;
  }
  if (!pairingWithMatch(tournament, matchId))
    throw requestError(
      'ERR_NOT_FOUND',
      message('tournament.noSuchMatch', 'this tournament has no match {id}', {
        id: quote(matchId),
      }),
    );
  tournament.featuredMatchId = matchId;
  if (!featuredPairingOf(tournament))
    throw requestError('ERR_WRONG_PHASE', message('tournament.matchOver', 'this match is over'));
}
