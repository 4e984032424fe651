import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import { message } from '../../../../shared/text/message.ts';
import { DEFAULT_MINUTES } from '../../../../shared/tournaments/formats.ts';
import type {
  Entrant,
  EntrantId,
  PairingRecord,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { meetingsInARow, type Candidate, type Pair } from './continuous-pairing.ts';
import { drawOptions, drawWorker } from './draw-worker.ts';
import { addToLog } from './log.ts';
import { isActive, isPlaying, newPairing } from './pairings.ts';
import { teamSwaps } from './teams.ts';
import { leagueTotals, type Totals } from './totals.ts';

export type IsOnline = (playerId: string) => boolean;

/** Long enough to see a result. */
const MAX_REST_MS = 5000;
/** How long two wait for another opponent, after meeting once, twice or more often in a row. */
const REMATCH_WAITS_MS = [30_000, 120_000, 300_000];
const MIN_BOT_WAIT_MS = 10_000;
/** Every step copies and stores the whole record, so quick programs must not grow it without end. */
const MAX_PAIRINGS = 10_000;

/** Whether this is a continuous event that has started and is still making pairings. */
export const isPairingContinuously = ({ terms, phase, isTimeUp }: TournamentRecord): boolean =>
  terms.format === 'continuous' && (phase === 'running' || phase === 'paused') && !isTimeUp;

const restMsOf = ({ terms }: TournamentRecord): number =>
  Math.min(MAX_REST_MS, Math.round(terms.breakSeconds * 1000));

const wantsToPlay = (entrant: Entrant): boolean => isActive(entrant) && !entrant.onBreak;

/** Nobody waits or takes a break once the pairing has stopped. */
export function clearQueue(tournament: TournamentRecord): void {
  delete tournament.nextPairingAt;
  for (const entrant of tournament.entrants) {
    delete entrant.freeAt;
    delete entrant.pairedAt;
    delete entrant.onBreak;
  }
}

function updateQueue(tournament: TournamentRecord, now: number, isOnline: IsOnline): void {
  const playing = new Set(tournament.pairings.filter(isPlaying).flatMap(({ sides }) => sides));
  for (const entrant of tournament.entrants) {
    const isHere = entrant.botLevel !== null || isOnline(entrant.playerId);
    if (playing.has(entrant.id)) entrant.freeAt = null;
    else if (!wantsToPlay(entrant) || !isHere) delete entrant.freeAt;
    else if (entrant.freeAt === null) entrant.freeAt = now + restMsOf(tournament);
    else entrant.freeAt ??= now;
  }
}

function candidateOf({ entrant, points, results }: Totals): Candidate | [] {
  const { id, botLevel, freeAt, pairedAt = 0 } = entrant;
  if (typeof freeAt !== 'number') return [];
  const opponents = results.map(({ opponent }) => opponent);
  return {
    id,
    isBot: botLevel !== null,
    points,
    freeAt,
    lastMatchMs: freeAt - pairedAt,
    opponents,
  };
}

/**
 * House bots build in no time. Among themselves they wait as long as a person may build, and play
 * no more matches than the busiest person has, so that they stay free for people and do not outrun them.
 */
function botWaitMs(tournament: TournamentRecord, pair: Pair, mostMatches: number): number {
  const played = Math.max(...pair.map(({ opponents }) => opponents.length));
  if (played === 0) return 0;
  if (played >= mostMatches) return Infinity;
  return Math.max(MIN_BOT_WAIT_MS, Math.round(tournament.terms.prepareSeconds * 1000));
}

/** Never longer than a match takes them, since in that time they could have played each other. */
function rematchWaitMs(pair: Pair): number {
  const matchMs = Math.max(MAX_REST_MS, ...pair.map(({ lastMatchMs }) => lastMatchMs));
  return Math.min(matchMs, REMATCH_WAITS_MS.slice(0, meetingsInARow(pair)).at(-1) ?? 0);
}

function mostMatchesOfAPerson(league: Totals[]): number {
  const counts = league
    .filter(({ entrant }) => !entrant.botLevel)
    .map(({ entrant, results }) => results.length + Number(entrant.freeAt === null));
  return counts.length > 0 ? Math.max(...counts) : Infinity;
}

/** The pairs that the queue would make as it stands, each with the time at which it is due. */
async function planPairs(tournament: TournamentRecord): Promise<{ pair: Pair; dueAt: number }[]> {
  const { entrants } = tournament;
  if (entrants.filter(({ freeAt }) => typeof freeAt === 'number').length < 2) return [];
  const league = leagueTotals(tournament);
  const mostMatches = mostMatchesOfAPerson(league);
  const isAnotherComing = entrants.some((each) => each.freeAt === null && wantsToPlay(each));
  const candidates = league.flatMap(candidateOf);
  const options = drawOptions(tournament, candidates.length);
  const pairs = await drawWorker.run('choosePairs', [candidates, restMsOf(tournament)], options);
  return pairs.map((pair) => {
    const times = pair.map(({ freeAt }) => freeAt);
    const [first, last] = [Math.min(...times), Math.max(...times)];
    if (pair.every(({ isBot }) => isBot))
      return { pair, dueAt: last + botWaitMs(tournament, pair, mostMatches) };
    return { pair, dueAt: Math.max(last, first + (isAnotherComing ? rematchWaitMs(pair) : 0)) };
  });
}

/** The first wave keeps team-mates apart. */
function sidesOf(tournament: TournamentRecord, due: Pair[]): BySeat<EntrantId>[] {
  const pairs = due.map((pair) => bySeat((seat) => pair[seat].id));
  if (tournament.round > 0) return pairs;
  const paired = new Set(pairs.flat());
  const waiting = tournament.entrants.find(
    ({ id, freeAt }) => typeof freeAt === 'number' && !paired.has(id),
  );
  const swap = teamSwaps(tournament, pairs, waiting?.id);
  return pairs.map((pair) => bySeat((seat) => swap(pair[seat])));
}

/** Keeps the clock and the queue of a continuous event, and returns the pairings to start now. */
export async function pairContinuously(
  tournament: TournamentRecord,
  now: number,
  isOnline: IsOnline,
): Promise<PairingRecord[]> {
  tournament.endsAt ??= now + (tournament.terms.minutes ?? DEFAULT_MINUTES) * 60_000;
  if (tournament.pairings.length >= MAX_PAIRINGS) {
    tournament.endsAt = now;
    addToLog(
      tournament,
      now,
      message('log.matchLimit', 'Pairing stopped early, because the limit of matches was reached.'),
    );
  }
  if (now >= tournament.endsAt) {
    tournament.isTimeUp = true;
    return [];
  }
  updateQueue(tournament, now, isOnline);
  if (tournament.phase === 'paused') return [];

  const started: PairingRecord[] = [];
  // Those who are left may choose differently once the others have gone.
  for (;;) {
    const planned = await planPairs(tournament);
    const due = planned.filter(({ dueAt }) => dueAt <= now).map(({ pair }) => pair);
    if (due.length === 0) {
      tournament.nextPairingAt = Math.min(tournament.endsAt, ...planned.map(({ dueAt }) => dueAt));
      return started;
    }
    for (const sides of sidesOf(tournament, due)) {
      started.push(newPairing('main', tournament.round + 1, started.length + 1, { sides }));
      for (const entrant of tournament.entrants)
        if (sides.includes(entrant.id)) Object.assign(entrant, { freeAt: null, pairedAt: now });
    }
  }
}
