import type { Game } from '../../shared/engine/game.ts';
import { bySeat, SEATS } from '../../shared/engine/seat.ts';
import { hasEnded } from '../../shared/protocol/match.ts';
import { newInvite } from '../ids.ts';
import { houseBot } from '../matches/house-bot.ts';
import { newcomer, type Command } from '../matches/lifecycle.ts';
import { openMatch } from '../matches/new-match.ts';
import type { MatchRecord, SeatRecord } from '../store/match-record.ts';
import type { Entrant, PairingRecord, TournamentRecord } from '../store/tournament-record.ts';
import { entrantsById } from './draw/pairings.ts';
import {
  recordGame,
  seriesTermsOf,
  voidOpenGame,
  winnersSoFar,
  type Ending,
} from './draw/settle.ts';

// Between the draw and the matches that play it out.

export const openGameOf = ({ games }: PairingRecord): string | undefined =>
  games.find(({ state }) => state === 'open')?.matchId;

function seatFor(
  { playerId, name, botLevel, loadout }: Entrant,
  game: Game,
  rules: unknown,
): SeatRecord {
  return botLevel
    ? { ...houseBot(game, rules, botLevel), playerId, name }
    : { ...newcomer({ id: playerId, name }), standby: loadout };
}

/** Adds the next game to a pairing, and gives its match. */
export function openGame(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  game: Game,
): MatchRecord {
  const { rules, tickMs, prepareSeconds, private: isPrivate } = tournament.terms;
  const entrants = entrantsById(tournament);
  const series = seriesTermsOf(tournament, pairing);
  const terms = {
    rules,
    tickMs,
    prepareMs: Math.round(prepareSeconds * 1000),
    invite: isPrivate ? newInvite() : null,
    tournamentId: tournament.id,
    series:
      series.bestOf + series.tieBreaks > 1
        ? { ...series, earlier: winnersSoFar(pairing), firstId: null, nextId: null }
        : null,
  };
  const seats = bySeat((seat) => {
    const entrant = entrants.get(pairing.sides[seat]);
    return entrant ? seatFor(entrant, game, rules.values) : null;
  });
  const match = openMatch(game, terms, seats);
  tournament.matchIds.push(match.id);
  pairing.games.push({ matchId: match.id, state: 'open', winner: null });
  pairing.nextGameAt = null;
  return match;
}

function endingOf({ concession, abortReason, outcome }: MatchRecord): Ending {
  if (concession?.reason === 'forfeit') return { forfeitedBy: concession.seat };
  return abortReason === 'no-show' ? { forfeitedBy: 'both' } : { winner: outcome?.winner ?? null };
}

/** Takes from a pairing's open match what its players submitted, and its result once it has one. */
export function takeNews(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  match: MatchRecord | undefined,
): void {
  for (const seat of SEATS) {
    const entrant = tournament.entrants.find(({ id }) => id === pairing.sides[seat]);
    if (entrant && !entrant.botLevel)
      entrant.loadout = match?.seats[seat]?.loadout ?? entrant.loadout;
  }
  if (!match) recordGame(tournament, pairing, { winner: null });
  // Only the operator can have called it off while it was open, and then it is played again.
  else if (match.abortReason === 'cancelled') voidOpenGame(pairing);
  else if (hasEnded(match.phase)) recordGame(tournament, pairing, endingOf(match));
}

/** What an unfinished match must do to agree with its tournament, which may have been deleted. */
export function ordersFor(match: MatchRecord, tournament: TournamentRecord | undefined): Command[] {
  const pairing = tournament?.pairings.find(({ games }) =>
    games.some(({ matchId }) => matchId === match.id),
  );
  if (!tournament || !pairing) return [{ type: 'cancel' }];
  const entrants = entrantsById(tournament);
  const seated = SEATS.flatMap((seat) => {
    const [occupant, entrant] = [match.seats[seat], entrants.get(pairing.sides[seat])];
    return occupant && entrant ? { seat, occupant, entrant } : [];
  });

  if (openGameOf(pairing) !== match.id) {
    const { winner, cause } = pairing.result ?? {};
    const quitter =
      cause === 'withdrawal' && winner !== null && seated.find(({ seat }) => seat !== winner);
    return [quitter ? { type: 'leave', playerId: quitter.occupant.playerId } : { type: 'cancel' }];
  }
  const orders: Command[] = seated
    .filter(
      ({ occupant, entrant }) =>
        occupant.playerId !== entrant.playerId || occupant.name !== entrant.name,
    )
    .map(({ occupant, entrant }) => ({
      type: 'reseat',
      playerId: occupant.playerId,
      player: { id: entrant.playerId, name: entrant.name },
    }));
  if (tournament.phase === 'paused' && match.deadline !== null) orders.push({ type: 'hold' });
  if (tournament.phase !== 'paused' && match.heldMs !== null) orders.push({ type: 'resume' });
  return orders;
}
