import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Game } from '../../../shared/engine/game.ts';
import { bySeat, SEATS, swapIf } from '../../../shared/engine/seat.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { newInvite } from '../../lib/ids.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import type { Entrant, PairingRecord, TournamentRecord } from '../../store/tournament-record.ts';
import { entrantOf } from './draw/entrants.ts';
import { entrantsById, pairingWithMatch } from './draw/pairings.ts';
import {
  recordGame,
  seriesTermsOf,
  voidOpenGame,
  winnersSoFar,
  type GameResult,
} from './draw/record-results.ts';
import {
  createBotFactory,
  isSlow,
  newSeat,
  openMatch,
  shouldSwapSeats,
  tookPart,
  type Command,
} from '../matches/index.ts';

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

type Bots = ReturnType<typeof createBotFactory>;

const seatFor = ({ playerId, name, botLevel, loadout }: Entrant, bots: Bots): SeatRecord =>
  botLevel
    ? { ...bots(botLevel), playerId, name }
    : { ...newSeat({ id: playerId, name }), standby: loadout };

/** Adds the next game to a pairing, and returns its match. */
function createNextMatch(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  game: Game,
  bots: Bots,
): MatchRecord {
  const { rules, tickMs, prepareSeconds, private: isPrivate } = tournament.terms;
  const entrants = entrantsById(tournament);
  const series = seriesTermsOf(tournament, pairing);
  const winners = winnersSoFar(pairing);
  const last = pairing.games.findLast(({ state }) => state === 'played');
  const isSwapped = last && game.hasUnevenSeats ? !last.isSwapped : shouldSwapSeats(game);
  const mapSeat = swapIf(isSwapped);
  const settings = {
    rules,
    tickMs,
    prepareMs: Math.round(prepareSeconds * 1000),
    invite: isPrivate ? newInvite() : null,
    tournamentId: tournament.id,
    rated: tournament.terms.rated && pairing.sides.every((side) => !entrants.get(side)?.botLevel),
    startGate: tournament.isHeld || startsTogether(tournament, pairing) ? ('held' as const) : null,
    series:
      series.bestOf + series.tieBreaks > 1
        ? { ...series, earlier: winners.map((side) => mapSeat(side)), firstId: null, nextId: null }
        : null,
  };
  const seats = bySeat((seat) => {
    const entrant = entrants.get(pairing.sides[mapSeat(seat)]);
    return entrant ? seatFor(entrant, bots) : null;
  });
  const match = openMatch(game, settings, seats);
  tournament.matchIds.push(match.id);
  pairing.games.push({
    matchId: match.id,
    state: 'open',
    winner: null,
    ...(isSwapped && { isSwapped }),
  });
  pairing.nextGameAt = null;
  return match;
}

/** Yields after each slow bot's search, so that running battles keep ticking. */
export async function createNextMatches(
  tournament: TournamentRecord,
  pairings: PairingRecord[],
  game: Game,
): Promise<MatchRecord[]> {
  const bots = createBotFactory(game, tournament.terms.rules.values);
  const matches: MatchRecord[] = [];
  for (const pairing of pairings) {
    matches.push(createNextMatch(tournament, pairing, game, bots));
    if (matches.at(-1)?.seats.some((seat) => isSlow(game, seat?.botLevel)))
      await yieldToEventLoop();
  }
  return matches;
}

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

/** The commands that bring an unfinished match in line with its tournament, which may be deleted. */
export function commandsFor(
  match: MatchRecord,
  tournament: TournamentRecord | undefined,
): Command[] {
  const pairing = tournament && pairingWithMatch(tournament, match.id);
  if (!tournament || !pairing) return [{ type: 'cancel' }];
  const entrants = entrantsById(tournament);
  const mapSeat = seatMappingOf(pairing, match.id);
  const seated = SEATS.flatMap((side) => {
    const [occupant, entrant] = [match.seats[mapSeat(side)], entrants.get(pairing.sides[side])];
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
  if (tournament.phase === 'paused' && match.deadline !== null)
    commands.push({ type: 'pauseDeadline' });
  if (tournament.phase !== 'paused' && match.heldMs !== null)
    commands.push({ type: 'resumeDeadline' });
  return commands;
}
