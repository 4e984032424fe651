import { SEATS, swapIf } from '../../../shared/engine/seat.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type {
  Entrant,
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../store/tournament-record.ts';
import { entrantOf } from './draw/entrants.ts';
import { entrantsById } from './draw/pairings.ts';
import { recordGame, voidOpenGame, type GameResult } from './draw/record-results.ts';
import { tookPart, type Command } from '../matches/index.ts';

// Connects the draw's pairings to the matches in which they are played.

export const currentMatchIdOf = ({ games }: PairingRecord): string | undefined =>
  games.find(({ state }) => state === 'open')?.matchId;

/** Maps between the seats of a pairing's match and the pairing's sides, either way. */
const seatMappingOf = (
  { games }: PairingRecord,
  id: string | undefined,
): ReturnType<typeof swapIf> => swapIf(games.find(({ matchId }) => matchId === id)?.isSwapped);

/** A continuous event has batches only in its top cut. */
export const startsTogether = ({ terms }: TournamentRecord, { bracket }: PairingRecord): boolean =>
  terms.together && (terms.format !== 'continuous' || bracket === 'cut');

function endingOf(pairing: PairingRecord, match: MatchRecord): GameResult {
  const { id, concession, abortReason, outcome } = match;
  const mapSeat = seatMappingOf(pairing, id);
  if (concession?.reason === 'forfeit') return { forfeitedBy: mapSeat(concession.seat) };
  if (abortReason === 'no-show') return { forfeitedBy: 'both' };
  return { winner: mapSeat(outcome?.winner ?? null) };
}

/** Otherwise their fallback loadout would play on all night, and each opponent would wait for it. */
function putAbsenteesOnBreak(tournament: TournamentRecord, match: MatchRecord): void {
  const { phase, abortReason, seats, concession } = match;
  if (phase !== 'finished' && abortReason !== 'no-show') return;
  for (const seat of SEATS) {
    const occupant = seats[seat];
    const entrant = occupant && !occupant.bot && entrantOf(tournament, occupant.playerId);
    if (!entrant) continue;
    // Whoever wins by a forfeit or a resignation may not have had the time to do anything.
    const hasMissed = concession
      ? concession.seat === seat && concession.reason === 'forfeit'
      : abortReason === 'no-show' || !tookPart(occupant);
    if (hasMissed) entrant.onBreak ??= 'missed';
    // They are back for a later game of the series.
    else if (entrant.onBreak === 'missed' && tookPart(occupant)) delete entrant.onBreak;
  }
}

/** Copies the submitted loadouts from a pairing's open match, and its result once it has one. */
export function collectResult(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  match: MatchRecord | undefined,
): void {
  const mapSeat = seatMappingOf(pairing, match?.id);
  for (const seat of SEATS) {
    const entrant = tournament.entrants.find(({ id }) => id === pairing.sides[mapSeat(seat)]);
    if (entrant && !entrant.botLevel)
      entrant.loadout = match?.seats[seat]?.loadout ?? entrant.loadout;
  }
  const game = pairing.games.find(({ matchId }) => matchId === match?.id);
  if (game && match?.phase === 'running') game.hasBegun = true;
  if (match && tournament.terms.format === 'continuous' && pairing.bracket === 'main')
    putAbsenteesOnBreak(tournament, match);
  if (!match) recordGame(tournament, pairing, { winner: null });
  // Only the operator can have called it off while it was open, and then it is played again.
  else if (match.abortReason === 'cancelled') voidOpenGame(pairing);
  else if (hasEnded(match.phase)) recordGame(tournament, pairing, endingOf(pairing, match));
}

/** The commands that bring each unfinished match in line with its tournament, which may be deleted. */
export function commandsByMatch(
  matches: MatchRecord[],
  tournament: TournamentRecord | undefined,
): Map<string, Command[]> {
  const commands = new Map<string, Command[]>(matches.map(({ id }) => [id, [{ type: 'cancel' }]]));
  if (!tournament) return commands;
  const open = new Map(matches.map((match) => [match.id, match]));
  const entrants = entrantsById(tournament);
  for (const pairing of tournament.pairings) {
    for (const { matchId } of pairing.games) {
      const match = open.get(matchId);
      if (match) commands.set(matchId, commandsFor(match, pairing, entrants, tournament.phase));
    }
  }
  return commands;
}

function commandsFor(
  match: MatchRecord,
  pairing: PairingRecord,
  entrants: Map<PairingSide, Entrant>,
  phase: TournamentRecord['phase'],
): Command[] {
  const mapSeat = seatMappingOf(pairing, match.id);
  const seated = SEATS.flatMap((side) => {
    const occupant = match.seats[mapSeat(side)];
    const entrant = entrants.get(pairing.sides[side]);
    return occupant && entrant ? { side, occupant, entrant } : [];
  });

  if (currentMatchIdOf(pairing) !== match.id) {
    const { winner, cause } = pairing.result ?? {};
    const quitter =
      cause === 'withdrawal' && winner !== null && seated.find(({ side }) => side !== winner);
    if (!quitter) return [{ type: 'cancel' }];
    const leave = {
      type: 'leave',
      playerId: quitter.occupant.playerId,
      quitsSeries: true,
    } as const;
    // An organiser must not be able to cost anyone their rating.
    return quitter.entrant.absence === 'removed' ? [{ type: 'unrate' }, leave] : [leave];
  }
  const commands: Command[] = seated
    .filter(
      ({ occupant, entrant }) =>
        occupant.playerId !== entrant.playerId || occupant.name !== entrant.name,
    )
    .map(({ occupant, entrant }) => ({
      type: 'reseat',
      playerId: occupant.playerId,
      player: { id: entrant.playerId, name: entrant.name },
    }));
  if (phase === 'paused' && match.deadline !== null) commands.push({ type: 'pauseDeadline' });
  if (phase !== 'paused' && match.heldMs !== null) commands.push({ type: 'resumeDeadline' });
  return commands;
}
