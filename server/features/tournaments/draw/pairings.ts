import type { BySeat } from '../../../../shared/engine/seat.ts';
import { BANNED_NAME } from '../../../../shared/protocol/profile.ts';
import type { Bracket } from '../../../../shared/protocol/tournament.ts';
import { message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { requestError } from '../../../lib/request-error.ts';
import type {
  Entrant,
  EntrantId,
  PairingRecord,
  PairingSide,
  SideSource,
  TournamentRecord,
} from '../../../store/tournament-record.ts';

export const pairingId = (bracket: Bracket, round: number, slot: number): string =>
  `${bracket}-${round}-${slot}`;

export const newPairing = (
  bracket: Bracket,
  round: number,
  slot: number,
  from: { sources: BySeat<SideSource> } | { sides: BySeat<PairingSide> },
): PairingRecord => ({
  id: pairingId(bracket, round, slot),
  bracket,
  round,
  slot,
  sources: null,
  sides: ['unknown', 'unknown'],
  session: 0,
  nextGameAt: null,
  games: [],
  result: null,
  ...from,
});

export function requirePairing({ pairings }: TournamentRecord, id: string): PairingRecord {
  const pairing = pairings.find((each) => each.id === id);
  if (!pairing)
    throw requestError(
      'ERR_NOT_FOUND',
      message('tournament.noSuchPairing', 'there is no pairing {id}', { id: quote(id) }),
    );
  return pairing;
}

/** Searches from the end, since a match that is asked for is nearly always a recent one. */
export const pairingWithMatch = (
  { pairings }: TournamentRecord,
  id: string,
): PairingRecord | undefined =>
  pairings.findLast(({ games }) => games.some(({ matchId }) => matchId === id));

export const isEntrant = (side: PairingSide): side is EntrantId => typeof side === 'number';

export const hasStarted = ({ session }: PairingRecord): boolean => session > 0;

export const isPlaying = (pairing: PairingRecord): boolean =>
  hasStarted(pairing) && !pairing.result;

export const isReady = (pairing: PairingRecord): boolean =>
  !hasStarted(pairing) && !pairing.result && pairing.sides.every(isEntrant);

export const winnerOf = ({ result, sides }: PairingRecord): PairingSide =>
  !result ? 'unknown' : result.winner === null ? null : sides[result.winner];

export const loserOf = ({ result, sides }: PairingRecord): PairingSide =>
  !result ? 'unknown' : result.winner === null ? null : (sides[1 - result.winner] ?? null);

export const isActive = ({ absence, isBanned }: Entrant): boolean => absence === null && !isBanned;

export const publicName = ({ name, isBanned = false, isNameHidden }: Entrant): string =>
  isBanned || isNameHidden ? BANNED_NAME : name;

export const isRemoved = ({ absence, isBanned = false }: Entrant): boolean =>
  absence === 'removed' || isBanned;

export const activeEntrants = ({ entrants }: TournamentRecord): Entrant[] =>
  entrants.filter(isActive);

export const entrantsById = ({ entrants }: TournamentRecord): Map<PairingSide, Entrant> =>
  new Map(entrants.map((entrant) => [entrant.id, entrant]));
