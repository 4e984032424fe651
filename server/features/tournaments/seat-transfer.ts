import { message } from '../../../shared/text/message.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Entrant, TournamentRecord } from '../../store/tournament-record.ts';
import type { Drafts } from '../matches/index.ts';
import { entrantOf, requireUnfinished } from './draw/entrants.ts';
import { addToLog, placeholderFor } from './draw/log.ts';

const MAX_FORMER_PLAYERS = 10;

export function forgetFormerPlayer({ entrants }: { entrants: Entrant[] }, playerId: string): void {
  for (const entrant of entrants)
    entrant.formerPlayerIds &&= entrant.formerPlayerIds.filter((each) => each !== playerId);
}

export function moveSeat(record: TournamentRecord, entrant: Entrant, playerId: string): void {
  forgetFormerPlayer(record, playerId);
  const formerPlayerIds = [...(entrant.formerPlayerIds ?? []), entrant.playerId];
  entrant.formerPlayerIds = formerPlayerIds.slice(-MAX_FORMER_PLAYERS);
  entrant.playerId = playerId;
  addToLog(
    record,
    Date.now(),
    message('log.seatMoved', 'The seat of {name} moved to another device.', {
      name: placeholderFor(entrant.id),
    }),
  );
}

/**
 * Gives the seat with this code to another player. Only the seat and its draft move: an organiser
 * must not be able to take over a player's rating or saved armies.
 */
export async function claimSeat(
  record: TournamentRecord,
  playerId: string,
  hash: string,
  drafts: Drafts,
): Promise<void> {
  const entrant = record.entrants.find(({ seatCode }) => seatCode?.hash === hash);
  if (!entrant || (entrant.seatCode?.isUsed && entrant.playerId !== playerId)) {
    throw requestError(
      'ERR_FORBIDDEN',
      message(
        'tournament.wrongCode',
        'this code is mistyped, used or replaced; ask the organiser for a new one',
      ),
    );
  }
  if (entrant.playerId === playerId) return;
  requireUnfinished(record);
  if (entrantOf(record, playerId))
    throw requestError(
      'ERR_FORBIDDEN',
      message('tournament.alreadySeated', 'you already have a seat in this tournament'),
    );
  const loadout = await drafts.find(entrant.playerId, record.terms);
  if (loadout !== null) await drafts.saveForRules(playerId, record.terms, loadout);
  moveSeat(record, entrant, playerId);
  entrant.seatCode = { hash, isUsed: true };
}
