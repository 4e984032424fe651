import { bySeat, SEATS } from '../../../shared/engine/seat.ts';
import type {
  EntrantStanding,
  ListedTournament,
  Pairing,
  Tournament,
} from '../../../shared/protocol/tournament.ts';
import { CRITERIA } from '../../../shared/tournaments/formats.ts';
import type { MatchManager } from '../matches/match-manager.ts';
import { isReady } from '../matches/seats.ts';
import type { Presence } from '../presence/index.ts';
import type {
  Entrant,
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
import { standingsOf } from './draw/standings.ts';
import { openGameOf } from './pairing-matches.ts';

/** What a tournament's view draws on beside its record. */
export interface SocketServices {
  matchManager: MatchManager;
  presence: Presence;
  /** The addresses at which this server can be reached just now. */
  addresses: () => string[];
}

function statusOf(pairing: PairingRecord, hasAbsentee: boolean): Pairing['status'] {
  const { result } = pairing;
  // An absentee's match is settled even while it is not known who profits.
  if (!result) return hasAbsentee ? 'forfeit' : hasStarted(pairing) ? 'playing' : 'pending';
  if (result.cause === 'bye') return 'bye';
  if (result.cause === 'withdrawal' || result.cause === 'no-show') return 'forfeit';
  return isDraw(pairing) ? 'drawn' : 'won';
}

function liveOf(pairing: PairingRecord, matchManager: MatchManager): Pairing['live'] {
  const match = matchManager.active.get(openGameOf(pairing) ?? '')?.record;
  if (!match) return null;
  const waitingFor = SEATS.flatMap((seat) =>
    isReady(match, seat) ? [] : (match.seats[seat]?.playerId ?? []),
  );
  const isSwapped = pairing.games.at(-1)?.isSwapped ?? false;
  return { matchId: match.id, deadline: match.deadline, waitingFor, isSwapped };
}

function presentPairing(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  entrants: Map<PairingSide, Entrant>,
  matchManager: MatchManager,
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
    live: liveOf(pairing, matchManager),
  };
}

const presentStandings = (tournament: TournamentRecord, presence: Presence): EntrantStanding[] =>
  standingsOf(tournament).map(({ entrant, isOut, ...figures }, index) => ({
    playerId: entrant.playerId,
    name: publicName(entrant),
    rank: index + 1,
    status: isRemoved(entrant) ? 'removed' : (entrant.absence ?? (isOut ? 'out' : 'in')),
    bot: entrant.botLevel !== null,
    online: entrant.botLevel !== null || presence.isOnline(entrant.playerId),
    formerPlayerIds: entrant.formerPlayerIds ?? [],
    ...figures,
  }));

/**
 * Seeds and byes alone make no champion, though the title of a removed winner passes down.
 * Version 1 asks only that someone has won or drawn.
 */
function championOf(
  { scoringVersion }: TournamentRecord,
  standings: EntrantStanding[],
): string | null {
  const [first] = standings;
  if (!first || first.status === 'removed') return null;
  const removed = standings.filter(({ status }) => status === 'removed');
  const judged = scoringVersion === 1 ? standings : [first, ...removed];
  return judged.some(({ wins, draws }) => wins + draws > 0) ? first.playerId : null;
}

/** The one filter between a stored tournament and a client. Everyone gets the same, so it holds no secret. */
export function presentTournament(tournament: TournamentRecord, world: SocketServices): Tournament {
  const { id, terms, phase, organiserIds, address, session, endedEarly } = tournament;
  const entrants = entrantsById(tournament);
  const standings = presentStandings(tournament, world.presence);
  // Left out: places in a bracket that nobody reaches, and what an early end left unplayed.
  const shown = tournament.pairings.filter(({ sides, result }) =>
    result ? sides.some((side) => side !== null) : phase !== 'finished',
  );
  return {
    ...{ id, ...terms, phase, organiserIds, session, endedEarly },
    rounds: tournament.swissRounds || terms.rounds,
    address: address !== null && world.addresses().includes(address) ? address : null,
    nextAt: phase === 'running' ? tournament.nextAt : null,
    now: Date.now(),
    lastRounds: Object.fromEntries(
      tournament.pairings.map(({ bracket, round }) => [bracket, round]),
    ),
    scoringVersion: tournament.scoringVersion,
    criteria: CRITERIA[terms.format],
    standings,
    championId: phase === 'finished' ? championOf(tournament, standings) : null,
    pairings: shown.map((pairing) =>
      presentPairing(tournament, pairing, entrants, world.matchManager),
    ),
    log: readLog(tournament),
  };
}

export function listTournament(tournament: TournamentRecord): ListedTournament {
  const { id, phase, terms } = tournament;
  const { name, game, format } = terms;
  return { id, name, game, format, phase, entrants: activeEntrants(tournament).length };
}
