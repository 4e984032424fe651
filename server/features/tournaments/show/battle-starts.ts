import type { Game } from '../../../../shared/engine/game.ts';
import { lastRoundOf } from '../../../../shared/tournaments/round-name.ts';
import type { MatchRecord } from '../../../store/match-record.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { countdownMs, waitsForStart, type Command } from '../../matches/index.ts';
import { isPlaying } from '../draw/pairings.ts';
import { winnersSoFar } from '../draw/record-results.ts';
import { standingsOf } from '../draw/standings.ts';
import { currentMatchIdOf, startsTogether } from '../pairing-matches.ts';
import { featuredPairingOf } from './featured.ts';

// Decides when a tournament's battles start. It reads only the record and the open matches, so after
// a crash it comes to the same decision.

const COUNTDOWN_SECONDS = 5;
/** Long enough for the room to see the result of the battle before, and who comes next. */
const BETWEEN_BATTLES_SECONDS = 15;
const SEMI_FINALISTS = 4;

type OpenMatches = ReadonlyMap<string, MatchRecord>;

/** In double elimination, the last four entrants count as the semi-finalists. */
function hasReachedSemiFinals(tournament: TournamentRecord, due: PairingRecord[]): boolean {
  const { terms, pairings } = tournament;
  if (terms.format !== 'double')
    return due.some(
      ({ sources, bracket, round }) => sources && round >= lastRoundOf(pairings, bracket) - 1,
    );
  return standingsOf(tournament).filter(({ isOut }) => !isOut).length <= SEMI_FINALISTS;
}

/** The pairings that are furthest behind in their series. The others wait for them. */
function furthestBehind(playing: PairingRecord[]): PairingRecord[] {
  const fewest = Math.min(...playing.map((pairing) => winnersSoFar(pairing).length));
  return playing.filter((pairing) => winnersSoFar(pairing).length === fewest);
}

/** The matches that start together next, once all of them are ready, and their countdown. */
function nextTogether(
  tournament: TournamentRecord,
  open: OpenMatches,
  game: Game,
): { matches: MatchRecord[]; seconds: number } {
  const playing = tournament.pairings.filter(isPlaying);
  const due = furthestBehind(playing);
  const matchOf = (pairing: PairingRecord): MatchRecord[] =>
    [open.get(currentMatchIdOf(pairing) ?? '') ?? []].flat();
  const ready = due.flatMap(matchOf).filter(waitsForStart);
  if (ready.length < due.length || due.length === 0) return { matches: [], seconds: 0 };
  // With live input each player watches their own battle, so taking turns would gain nothing.
  if (game.parseInput || !hasReachedSemiFinals(tournament, due))
    return { matches: ready, seconds: COUNTDOWN_SECONDS };

  const featured = due.filter((pairing) => pairing === featuredPairingOf(tournament));
  const counting = ready.filter(({ startGate }) => startGate === 'countdown');
  const batch = tournament.pairings.filter(({ session }) => session === tournament.session);
  return {
    matches: [...counting, ...featured.flatMap(matchOf), ...ready].slice(0, 1),
    seconds: due.length < batch.length ? BETWEEN_BATTLES_SECONDS : COUNTDOWN_SECONDS,
  };
}

/** The commands that hold or release the start of a tournament's open matches, by match id. */
export function startCommands(
  tournament: TournamentRecord,
  open: OpenMatches,
  game: Game,
  now: number,
): Map<string, Command> {
  const preparing = [...open.values()].filter(({ phase }) => phase === 'preparing');
  const hold = (applies: (match: MatchRecord) => boolean): Map<string, Command> =>
    new Map(preparing.filter(applies).map(({ id }) => [id, { type: 'holdStart' }]));
  if (tournament.phase === 'finished') return new Map();
  if (tournament.isHeld) return hold(({ startGate }) => startGate !== 'held');
  // A whole countdown follows a pause.
  if (tournament.phase === 'paused') return hold(({ startGate }) => startGate === 'countdown');
  if (preparing.every(({ startGate }) => startGate !== 'held')) return new Map();

  const isTogether = tournament.pairings.some(
    (each) => isPlaying(each) && startsTogether(tournament, each),
  );
  const { matches, seconds } = isTogether
    ? nextTogether(tournament, open, game)
    : { matches: preparing, seconds: COUNTDOWN_SECONDS };
  // After a crash some of them may be counting down already.
  const at =
    matches.find(({ startGate }) => startGate === 'countdown')?.deadline ??
    now + countdownMs(seconds, tournament.terms);
  const held = matches.filter(({ startGate }) => startGate === 'held');
  return new Map(held.map(({ id }) => [id, { type: 'releaseStart', at }]));
}
