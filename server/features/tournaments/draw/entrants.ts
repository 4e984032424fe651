import type { BotLevel } from '../../../../shared/engine/game.ts';
import type { Player } from '../../../../shared/protocol/http.ts';
import type { Format } from '../../../../shared/protocol/tournament.ts';
import { message, type Message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { capacityOf } from '../../../../shared/tournaments/formats.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { Entrant, PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { dropPlannedRounds, hasCutBegun, pause } from './advance.ts';
import { isPairingContinuously } from './continuous.ts';
import { distinctName, isDeleted } from './names.ts';

export const entrantOf = ({ entrants }: TournamentRecord, playerId: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.playerId === playerId);

export function requireEntrant(tournament: TournamentRecord, playerId: string): Entrant {
  const entrant = entrantOf(tournament, playerId);
  if (!entrant)
    throw requestError(
      'ERR_NOT_FOUND',
      message('tournament.noSuchEntrant', 'there is no entrant {id}', { id: quote(playerId) }),
    );
  return entrant;
}

export function requireUnfinished({ phase }: TournamentRecord): void {
  if (phase === 'finished')
    throw requestError('ERR_WRONG_PHASE', message('tournament.ended', 'this tournament has ended'));
}

const WHY_TOO_LATE: Partial<Record<Format, Message>> = {
  swiss: message(
    'tournament.tooLateLastRound',
    'it is too late to enter this tournament: its last round has begun',
  ),
  continuous: message(
    'tournament.tooLateTimeUp',
    'it is too late to enter this tournament: its time is up',
  ),
};

function requireEntriesOpen(tournament: TournamentRecord): void {
  requireUnfinished(tournament);
  if (tournament.phase === 'open' || tournament.round < tournament.swissRounds) return;
  if (isPairingContinuously(tournament)) return;
  const cause =
    WHY_TOO_LATE[tournament.terms.format] ??
    message('tournament.tooLateStarted', 'it is too late to enter this tournament: it has started');
  throw requestError('ERR_WRONG_PHASE', cause);
}

function requireCapacity({ terms, entrants, phase }: TournamentRecord): void {
  const capacity = capacityOf(terms.format);
  const counted = entrants.filter(({ absence }) => phase !== 'open' || absence === null);
  // Before the start a removed entrant frees a place. The second limit bounds the whole list.
  if (counted.length >= capacity || entrants.length >= 2 * capacity) {
    throw requestError(
      'ERR_MATCH_FULL',
      message('tournament.full', 'this tournament is full: it has room for {capacity}', {
        capacity,
      }),
    );
  }
}

export function enter(
  tournament: TournamentRecord,
  player: Player,
  botLevel: BotLevel | null = null,
): void {
  const known = entrantOf(tournament, player.id);
  if (known?.absence === null) {
    delete known.onBreak;
    return;
  }
  if (known?.absence === 'removed') {
    throw requestError(
      'ERR_FORBIDDEN',
      message(
        'tournament.youWereRemoved',
        'the organiser has removed you, and only they can undo that',
      ),
    );
  }
  if (tournament.entrants.some(({ formerPlayerIds }) => formerPlayerIds?.includes(player.id))) {
    throw requestError(
      'ERR_FORBIDDEN',
      message(
        'tournament.seatMoved',
        'your seat has moved to another device; the organiser can move it back',
      ),
    );
  }
  requireEntriesOpen(tournament);
  if (known) {
    known.absence = null;
    delete known.onBreak;
  } else {
    requireCapacity(tournament);
    tournament.entrants.push({
      id: (tournament.lastEntrantId += 1),
      playerId: player.id,
      name: distinctName(player.name, tournament.entrants),
      botLevel,
      absence: null,
      loadout: null,
      seatCode: null,
    });
  }
  dropPlannedRounds(tournament);
}

export function withdraw(
  tournament: TournamentRecord,
  entrant: Entrant,
  how: 'left' | 'removed',
): void {
  if (entrant.absence === how || entrant.absence === 'removed') return;
  // After the end it changes no result, only the order of the standings.
  if (how === 'removed' && tournament.phase === 'finished') {
    entrant.absenceAtEnd = entrant.absence;
    entrant.absence = how;
    return;
  }
  requireUnfinished(tournament);
  entrant.absence = how;
  delete entrant.onBreak;
  // Later league rounds that they would have won by forfeit are decided again.
  for (const pairing of tournament.pairings) {
    const isAhead = !pairing.sources && pairing.round > tournament.round;
    if (isAhead && pairing.sides.includes(entrant.id)) pairing.result = null;
  }
  // Before the start only a removed person stays listed, so that they cannot enter again.
  if (tournament.phase === 'open' && (how === 'left' || entrant.botLevel)) {
    tournament.entrants = tournament.entrants.filter((each) => each !== entrant);
  }
  dropPlannedRounds(tournament);
}

/** Whether any pairing that depends on this knockout pairing has started. */
function hasLaterPairingStarted({ pairings }: TournamentRecord, first: PairingRecord): boolean {
  const upstream = new Set([first.id]);
  return pairings.some(({ id, sources, session }) => {
    const follows = sources?.some(
      (source) =>
        !('entrant' in source) &&
        upstream.has('winnerOf' in source ? source.winnerOf : source.loserOf),
    );
    if (follows) upstream.add(id);
    return follows && session > 0;
  });
}

/** Reopens the matches that the withdrawal forfeited, unless later ones have started. */
export function reinstate(tournament: TournamentRecord, entrant: Entrant, now: number): void {
  if (entrant.isBanned)
    throw requestError(
      'ERR_FORBIDDEN',
      message('players.banned', 'the operator has banned this player'),
    );
  if (entrant.absence === null) return;
  const { absenceAtEnd } = entrant;
  delete entrant.absenceAtEnd;
  if (tournament.phase === 'finished' && absenceAtEnd !== undefined) {
    entrant.absence = absenceAtEnd;
    return;
  }
  if (tournament.endedEarly && entrant.absence === 'removed') {
    entrant.absence = 'left';
    return;
  }
  if (isDeleted(entrant))
    throw requestError(
      'ERR_NOT_FOUND',
      message('tournament.playerDeleted', 'this player has deleted their data'),
    );
  if (tournament.endedEarly) requireUnfinished(tournament);
  const theirs = tournament.pairings.filter(({ sides }) => sides.includes(entrant.id));
  if (tournament.phase === 'open') requireCapacity(tournament);
  else if (theirs.length === 0) requireEntriesOpen(tournament);
  entrant.absence = null;
  dropPlannedRounds(tournament);
  // There the opponent has been free to go on since the forfeit.
  const isContinuous = tournament.terms.format === 'continuous';
  for (const pairing of theirs) {
    const isPast = pairing.sources
      ? hasLaterPairingStarted(tournament, pairing)
      : isContinuous || pairing.round < tournament.round || hasCutBegun(tournament);
    if (pairing.result?.cause === 'withdrawal' && !isPast) pairing.result = null;
  }
  // `advance` finishes it again, unless the reinstatement has reopened a match.
  if (tournament.phase === 'finished') pause(tournament, now);
}
