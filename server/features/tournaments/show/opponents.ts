import type { BySeat } from '../../../../shared/engine/seat.ts';
import { message } from '../../../../shared/text/message.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { Entrant, PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { entrantsById } from '../draw/pairings.ts';

export function requireOpponents(
  tournament: TournamentRecord,
  { sides }: PairingRecord,
): BySeat<Entrant> {
  const entrants = entrantsById(tournament);
  const [first, second] = sides.map((side) => entrants.get(side));
  if (!first || !second)
    throw requestError(
      'ERR_WRONG_PHASE',
      message('tournament.pairingIncomplete', 'this pairing does not have two entrants'),
    );
  return [first, second];
}
