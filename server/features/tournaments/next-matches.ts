import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import { bySeat, swapIf } from '../../../shared/engine/seat.ts';
import { newInvite } from '../../lib/ids.ts';
import type { Log } from '../../lib/log.ts';
import { valueOrThrow } from '../../lib/request-error.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import type {
  PairingMatch,
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../store/tournament-record.ts';
import { writeTournament } from '../../store/tournament-store.ts';
import {
  houseBots,
  newSeat,
  openMatch,
  shouldSwapSeats,
  type MatchIndex,
} from '../matches/index.ts';
import { ownerOf } from './draw/draw-worker.ts';
import { seriesTermsOf, winnersSoFar } from './draw/record-results.ts';
import { startsTogether } from './pairing-matches.ts';
import { inGroups, passOver } from './slices.ts';

// Creates the matches in which pairings play their next games.

interface Dependencies {
  matchIndex: MatchIndex;
  games: Catalogue;
  log: Log;
}

type Seats = Map<PairingSide, SeatRecord>;

/** A seat for each side of these pairings. The house bots choose their loadouts now. */
async function seatsFor(
  tournament: TournamentRecord,
  pairings: PairingRecord[],
  game: Game,
): Promise<Seats> {
  const sides = new Set(pairings.flatMap((pairing) => pairing.sides));
  const entrants = tournament.entrants.filter(({ id }) => sides.has(id));
  const levels = entrants.flatMap(({ botLevel }) => botLevel ?? []);
  const bots = await houseBots(game, tournament.terms.rules.values, levels, ownerOf(tournament));
  return new Map(
    entrants.map(({ id, playerId, name, botLevel, loadout }) => {
      const bot = botLevel && bots.shift();
      return [
        id,
        bot ? { ...bot, playerId, name } : { ...newSeat({ id: playerId, name }), standby: loadout },
      ];
    }),
  );
}

function nextGameOf(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  game: Game,
  seats: Seats,
): { match: MatchRecord; entry: PairingMatch } {
  const { rules, tickMs, prepareSeconds, private: isPrivate } = tournament.terms;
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
    rated: tournament.terms.rated && pairing.sides.every((side) => !seats.get(side)?.bot),
    startGate: tournament.isHeld || startsTogether(tournament, pairing) ? ('held' as const) : null,
    series:
      series.bestOf + series.tieBreaks > 1
        ? { ...series, earlier: winners.map((side) => mapSeat(side)), firstId: null, nextId: null }
        : null,
  };
  const match = openMatch(
    game,
    settings,
    bySeat((seat) => seats.get(pairing.sides[mapSeat(seat)]) ?? null),
  );
  return {
    match,
    entry: { matchId: match.id, state: 'open', winner: null, ...(isSwapped && { isSwapped }) },
  };
}

/** The next matches of these pairings, and a copy of the tournament that has them. */
function withNextMatches(
  tournament: TournamentRecord,
  due: PairingRecord[],
  game: Game,
  seats: Seats,
): { record: TournamentRecord; matches: MatchRecord[] } {
  const games = new Map(due.map((each) => [each, nextGameOf(tournament, each, game, seats)]));
  const matches = [...games.values()].map(({ match }) => match);
  const pairings = tournament.pairings.map((pairing) => {
    const entry = games.get(pairing)?.entry;
    return entry ? { ...pairing, games: [...pairing.games, entry], nextGameAt: null } : pairing;
  });
  const matchIds = [...tournament.matchIds, ...matches.map(({ id }) => id)];
  return { record: { ...tournament, pairings, matchIds }, matches };
}

/**
 * Stores a tournament with the next matches of these pairings, a few in each transaction. After a
 * crash or an error between two of those, the rest are still due. Returns what has been stored.
 */
export async function storeWithNextMatches(
  draft: TournamentRecord,
  due: PairingRecord[],
  { matchIndex, games, log }: Dependencies,
): Promise<TournamentRecord> {
  const game = valueOrThrow(games.find(draft.terms.game));
  const seats = await seatsFor(draft, due, game);
  let stored = draft;
  try {
    for (const group of inGroups(due)) {
      const next = await passOver(draft, () => withNextMatches(stored, group, game, seats));
      await matchIndex.add(next.matches, writeTournament(next.record));
      stored = next.record;
    }
  } catch (error) {
    if (stored === draft) throw error;
    log.error({ err: error, tournamentId: draft.id }, 'could not start all of a round');
  }
  return stored;
}
