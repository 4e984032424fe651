import { bySeat, SEATS } from '../../../shared/engine/seat.ts';
import type {
  EntrantStanding,
  ListedTournament,
  Pairing,
  Tournament,
} from '../../../shared/protocol/tournament.ts';
import { CRITERIA } from '../../../shared/tournaments/formats.ts';
import { awaitedSeats, presentStart } from '../matches/index.ts';
import type { OnlineIds } from '../presence/index.ts';
import type {
  Entrant,
  EntrantId,
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../store/tournament-record.ts';
import { readLog } from './draw/log.ts';
import {
  activeEntrants,
  entrantsById,
  isActive,
  hasStarted,
  isRemoved,
  publicName,
  winnerOf,
} from './draw/pairings.ts';
import { forfeitedSeats, isDraw, winsOf } from './draw/scoring.ts';
import { standingsOf, type Row } from './draw/standings.ts';
import { leagueTotals, pointsByPairing } from './draw/totals.ts';
import { currentMatchIdOf } from './pairing-matches.ts';
import { featuredPairingOf } from './show/featured.ts';
import { bestPredictors, crowdSplits, validPicks } from './show/prediction-scores.ts';
import type { PredictionRecord } from '../../store/prediction-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';

/** What a tournament's view shows beside its record. */
interface LiveState {
  /** Its unfinished matches, by id. */
  matches: ReadonlyMap<string, MatchRecord>;
  online: OnlineIds;
  /** The addresses at which this server can be reached just now. */
  addresses: () => string[];
  predictions?: PredictionRecord[];
}

function statusOf(pairing: PairingRecord, hasAbsentee: boolean): Pairing['status'] {
  const { result } = pairing;
  // The pairing of an entrant who has left is a forfeit, even while the opponent is not known yet.
  if (!result) return hasAbsentee ? 'forfeit' : hasStarted(pairing) ? 'playing' : 'pending';
  if (result.cause === 'bye') return 'bye';
  if (result.cause === 'withdrawal' || result.cause === 'no-show') return 'forfeit';
  return isDraw(pairing) ? 'drawn' : 'won';
}

function liveOf(pairing: PairingRecord, matches: LiveState['matches']): Pairing['live'] {
  const match = matches.get(currentMatchIdOf(pairing) ?? '');
  if (!match) return null;
  const waitingFor = awaitedSeats(match).flatMap((seat) => match.seats[seat]?.playerId ?? []);
  const isSwapped = pairing.games.at(-1)?.isSwapped ?? false;
  const { id: matchId, deadline, turn } = match;
  return {
    matchId,
    deadline,
    waitingFor,
    isSwapped,
    ...(turn !== null && { turn }),
    ...presentStart(match),
  };
}

function presentPairing(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  entrants: Map<PairingSide, Entrant>,
  matches: LiveState['matches'],
): Pairing {
  const { id, bracket, round, slot, session, games, result } = pairing;
  const sides = bySeat((seat) => entrants.get(pairing.sides[seat])?.playerId ?? null);
  const absent = SEATS.filter((seat) => {
    const entrant = entrants.get(pairing.sides[seat]);
    return entrant && !isActive(entrant);
  });
  const hasAbsentee = absent.length > 0;
  return {
    id,
    bracket,
    round,
    slot,
    session,
    sides,
    status: statusOf(pairing, hasAbsentee),
    playerIds: sides.filter((side) => side !== null),
    wins: winsOf(tournament, pairing),
    matchIds: games.map(({ matchId }) => matchId),
    winnerId: entrants.get(winnerOf(pairing))?.playerId ?? null,
    cause: result?.cause ?? (hasAbsentee ? 'withdrawal' : null),
    forfeitedBy: (result ? forfeitedSeats(pairing) : absent).flatMap((seat) => sides[seat] ?? []),
    live: liveOf(pairing, matches),
  };
}

const presentStandings = (rows: Row[], cut: EntrantId[], online: OnlineIds): EntrantStanding[] =>
  rows.map(({ entrant, isOut, ...figures }, index) => ({
    playerId: entrant.playerId,
    name: publicName(entrant),
    rank: index + 1,
    status: isRemoved(entrant) ? 'removed' : (entrant.absence ?? (isOut ? 'out' : 'in')),
    bot: entrant.botLevel !== null,
    online: entrant.botLevel !== null || online.has(entrant.playerId),
    formerPlayerIds: entrant.formerPlayerIds ?? [],
    ...(cut.includes(entrant.id) && { cutSeed: cut.indexOf(entrant.id) + 1 }),
    ...(entrant.onBreak && { onBreak: entrant.onBreak }),
    ...(entrant.memberId && { memberId: entrant.memberId }),
    ...figures,
  }));

/**
 * The leader is champion only if they, or a removed entrant whose place they took, won or drew a match.
 * Under scoring version 1 it is enough that anyone did.
 */
export function championOf({ scoringVersion }: TournamentRecord, rows: Row[]): string | null {
  const [first] = rows;
  if (!first || isRemoved(first.entrant)) return null;
  const removed = rows.filter(({ entrant }) => isRemoved(entrant));
  const judged = scoringVersion === 1 ? rows : [first, ...removed];
  return judged.some(({ wins, draws }) => wins + draws > 0) ? first.entrant.playerId : null;
}

/** All that a client gets of a stored tournament. Everyone gets the same, so it holds no secret. */
export function presentTournament(tournament: TournamentRecord, live: LiveState): Tournament {
  const { id, terms, phase, organiserIds, address, session, endedEarly } = tournament;
  const entrants = entrantsById(tournament);
  const league = leagueTotals(tournament);
  const rows = standingsOf(tournament, league);
  const picks = validPicks(tournament, live.predictions ?? []);
  const earned = pointsByPairing(tournament, league);
  const splits = crowdSplits(picks);
  // Left out: places in a bracket that nobody reaches, and what an early end left unplayed.
  const shown = tournament.pairings.filter(({ sides, result }) =>
    result ? sides.some((side) => side !== null) : phase !== 'finished',
  );
  return {
    ...{ id, ...terms, phase, organiserIds, session, endedEarly },
    rounds: tournament.swissRounds || terms.rounds,
    address: address !== null && live.addresses().includes(address) ? address : null,
    nextAt: phase === 'running' ? tournament.nextAt : null,
    endsAt: phase === 'running' && !tournament.isTimeUp ? (tournament.endsAt ?? null) : null,
    timeUp: tournament.isTimeUp ?? false,
    held: phase !== 'finished' && (tournament.isHeld ?? false),
    featuredMatchId: featuredPairingOf(tournament)?.games.at(-1)?.matchId ?? null,
    predictors: bestPredictors(tournament, picks),
    now: Date.now(),
    lastRounds: Object.fromEntries(
      tournament.pairings.map(({ bracket, round }) => [bracket, round]),
    ),
    scoringVersion: tournament.scoringVersion,
    criteria: CRITERIA[terms.format],
    standings: presentStandings(rows, tournament.cut, live.online),
    championId: phase === 'finished' ? championOf(tournament, rows) : null,
    pairings: shown.map((pairing) => {
      const view = presentPairing(tournament, pairing, entrants, live.matches);
      const points = earned.get(pairing.id);
      if (points) view.points = points;
      const split = splits.get(pairing.id);
      return split ? { ...view, picks: split } : view;
    }),
    log: readLog(tournament),
  };
}

export function listTournament(tournament: TournamentRecord): ListedTournament {
  const { id, phase, terms } = tournament;
  const { name, game, format, rated, startsAt } = terms;
  return {
    id,
    name,
    game,
    format,
    phase,
    rated,
    startsAt,
    entrants: activeEntrants(tournament).length,
  };
}
