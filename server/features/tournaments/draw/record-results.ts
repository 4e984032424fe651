import { isDeepStrictEqual } from 'node:util';
import {
  bySeat,
  otherSeat,
  SEATS,
  type BySeat,
  type Seat,
} from '../../../../shared/engine/seat.ts';
import { scoreSeries, type SeriesSettings } from '../../../../shared/engine/series.ts';
import { KNOCKOUT_REBUILDS } from '../../../../shared/tournaments/formats.ts';
import type {
  PairingRecord,
  PairingResult,
  PairingSide,
  SideSource,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { activeEntrants, isEntrant, loserOf, newPairing, pairingId, winnerOf } from './pairings.ts';

const FINAL = pairingId('final', 1, 1);
const RESET = pairingId('final', 2, 1);

export const seriesTermsOf = (
  { terms }: TournamentRecord,
  { sources }: PairingRecord,
): SeriesSettings => ({
  bestOf: terms.bestOf,
  tieBreaks: sources ? KNOCKOUT_REBUILDS : 0,
});

export const winnersSoFar = ({ games }: PairingRecord): (Seat | null)[] =>
  games.filter(({ state }) => state === 'played').map(({ winner }) => winner);

export function voidOpenGame({ games }: PairingRecord): void {
  for (const game of games) if (game.state === 'open') game.state = 'void';
}

export function decide(pairing: PairingRecord, result: PairingResult): void {
  pairing.result = result;
  pairing.nextGameAt = null;
  voidOpenGame(pairing);
}

function higherSeed({ cut, entrants }: TournamentRecord, { bracket, sides }: PairingRecord): Seat {
  const order: PairingSide[] = bracket === 'cut' ? cut : entrants.map(({ id }) => id);
  return order.indexOf(sides[0]) < order.indexOf(sides[1]) ? 0 : 1;
}

/** How a game ended. One that was aborted by an error in the game's code counts as a draw. */
export type GameResult = { winner: Seat | null } | { forfeitedBy: Seat | 'both' };

export function recordGame(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  ending: GameResult,
): void {
  const game = pairing.games.find(({ state }) => state === 'open');
  if (!game) return;
  game.state = 'played';
  const bySeed = pairing.sources && higherSeed(tournament, pairing);
  if ('forfeitedBy' in ending) {
    game.winner = ending.forfeitedBy === 'both' ? null : otherSeat(ending.forfeitedBy);
    decide(pairing, { winner: game.winner ?? bySeed, cause: 'no-show' });
    return;
  }
  game.winner = ending.winner;
  const { over, winner } = scoreSeries(seriesTermsOf(tournament, pairing), winnersSoFar(pairing));
  if (!over) return;
  decide(
    pairing,
    winner === null && bySeed !== null
      ? { winner: bySeed, cause: 'seed' }
      : { winner, cause: 'play' },
  );
}

/** Decides byes and withdrawals, which need no game. */
function settleUnplayed(pairing: PairingRecord, present: Set<PairingSide>, session: number): void {
  const { sides, result } = pairing;
  if (result || sides.includes('unknown')) return;
  const [winner = null, rival] = SEATS.filter((seat) => present.has(sides[seat]));
  if (rival !== undefined) return;
  const hasAbsentee = sides.some((side) => isEntrant(side) && !present.has(side));
  decide(
    pairing,
    hasAbsentee ? { winner, cause: 'withdrawal', session } : { winner, cause: 'bye' },
  );
}

/** Saves a started pairing that a correction removes, in case the correction is undone. */
function drop(tournament: TournamentRecord, pairing: PairingRecord): void {
  if (pairing.games.length === 0) return;
  voidOpenGame(pairing);
  // A withdrawal is decided again later, since the entrant may have been reinstated by then.
  const result = pairing.result?.cause === 'withdrawal' ? null : pairing.result;
  (tournament.dropped ??= []).push({ ...pairing, result, nextGameAt: null });
}

/** Restores the removed pairing of these sides in this slot, or else creates a new one. */
function pairingFor(
  tournament: TournamentRecord,
  { id, bracket, round, slot }: PairingRecord,
  sources: BySeat<SideSource>,
  sides: BySeat<PairingSide>,
): PairingRecord {
  const { dropped = [] } = tournament;
  const index = dropped.findIndex((each) => each.id === id && isDeepStrictEqual(each.sides, sides));
  const [restored] = index < 0 ? [] : dropped.splice(index, 1);
  return restored ?? { ...newPairing(bracket, round, slot, { sources }), sides };
}

/**
 * Moves winners and losers on to their next pairings. If a correction has changed a pairing's
 * sides, it starts again, or continues from where those same sides had left it.
 */
export function propagateResults(tournament: TournamentRecord): void {
  const present = new Set<PairingSide>(activeEntrants(tournament).map(({ id }) => id));
  const byId = new Map(tournament.pairings.map((pairing) => [pairing.id, pairing]));
  const sideFrom = (source: SideSource): PairingSide => {
    if ('entrant' in source) return source.entrant;
    const feeder = byId.get('winnerOf' in source ? source.winnerOf : source.loserOf);
    return feeder ? ('winnerOf' in source ? winnerOf : loserOf)(feeder) : null;
  };
  const settle = (pairing: PairingRecord): void => {
    const { sources } = pairing;
    const sides = sources && bySeat((seat) => sideFrom(sources[seat]));
    if (sources && sides && !isDeepStrictEqual(sides, pairing.sides)) {
      drop(tournament, pairing);
      delete pairing.overruled;
      Object.assign(pairing, pairingFor(tournament, pairing, sources, sides));
    }
    settleUnplayed(pairing, present, tournament.session);
  };

  tournament.pairings = tournament.pairings.filter(({ id }) => id !== RESET);
  tournament.pairings.forEach(settle);

  // Bracket reset: if the unbeaten finalist loses the grand final, a second one is played.
  const final = byId.get(FINAL);
  const reset =
    byId.get(RESET) ??
    newPairing('final', 2, 1, { sources: [{ loserOf: FINAL }, { winnerOf: FINAL }] });
  if (final?.result?.winner === 1 && isEntrant(final.sides[0])) {
    tournament.pairings.push(reset);
    settle(reset);
  } else {
    drop(tournament, reset);
  }
}
