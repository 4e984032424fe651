import type { BySeat } from '../../../../shared/engine/seat.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { Entrant, PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { entrantsById } from '../draw/pairings.ts';

export function requirePairing({ pairings }: TournamentRecord, id: string): PairingRecord {
  const pairing = pairings.find((each) => each.id === id);
  if (!pairing) throw requestError('ERR_NOT_FOUND', `there is no pairing ${quote(id)}`);
  return pairing;
}

export function requireOpponents(
  tournament: TournamentRecord,
  { sides }: PairingRecord,
): BySeat<Entrant> {
  const entrants = entrantsById(tournament);
  const [first, second] = sides.map((side) => entrants.get(side));
  if (!first || !second)
    throw requestError('ERR_WRONG_PHASE', 'this pairing does not have two entrants');
  return [first, second];
}
