import { allowsTopCut, knockoutRounds } from '../../../../shared/tournaments/formats.ts';
import { lastRoundOf } from '../../../../shared/tournaments/round-name.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { activeEntrants, isActive, hasStarted, isPlaying, isReady } from './pairings.ts';
import { propagateResults, voidOpenGame } from './record-results.ts';
import {
  clearQueue,
  isPairingContinuously,
  pairContinuously,
  type IsOnline,
} from './continuous.ts';
import { drawOptions, drawWorker } from './draw-worker.ts';
import { standingsOf } from './standings.ts';
import { keepTeamsApart } from './teams.ts';

/** Long enough to see a result, between two games of a series. */
const MAX_GAP_MS = 8000;
const MANY_ENTRANTS = 48;

/** Lays out the pairings and starts the tournament. The entrants must be in seed order. */
export async function makeDraw(tournament: TournamentRecord): Promise<void> {
  const { terms } = tournament;
  const seeds = activeEntrants(tournament).map(({ id }) => id);
  const options = drawOptions(tournament, seeds.length);
  if (terms.format === 'swiss')
    tournament.swissRounds = terms.rounds ?? knockoutRounds(seeds.length);
  else if (terms.format === 'single')
    tournament.pairings = await drawWorker.run('singleElimination', ['main', seeds], options);
  else if (terms.format === 'double')
    tournament.pairings = await drawWorker.run('doubleElimination', [seeds], options);
  else if (terms.format === 'round-robin')
    tournament.pairings = await drawWorker.run('roundRobin', [seeds], options);
  tournament.pairings = keepTeamsApart(tournament, tournament.pairings);
  tournament.phase = 'running';
}

export const hasCutBegun = ({ pairings }: TournamentRecord): boolean =>
  pairings.some((pairing) => pairing.bracket === 'cut' && hasStarted(pairing));

/** Removes the Swiss round or the top cut that has not started, to pair them again after a change. */
export function dropPlannedRounds(tournament: TournamentRecord): void {
  if (!allowsTopCut(tournament.terms.format) || hasCutBegun(tournament)) return;
  tournament.cut = [];
  tournament.pairings = tournament.pairings.filter(
    ({ bracket, round }) => bracket === 'main' && round <= tournament.round,
  );
}

/** Adds the next Swiss round, or else the top cut. False if there is neither. */
async function planNextRound(tournament: TournamentRecord): Promise<boolean> {
  const { terms, pairings } = tournament;
  if (!allowsTopCut(terms.format) || tournament.cut.length > 0) return false;
  const entrantCount = activeEntrants(tournament).length;
  if (entrantCount < 2) return false;
  const round = lastRoundOf(pairings, 'main') + 1;
  if (round <= tournament.swissRounds) {
    const options = drawOptions(tournament, entrantCount);
    const paired = await drawWorker.run('pairSwissRound', [tournament, round], options);
    pairings.push(...keepTeamsApart(tournament, paired));
    return true;
  }
  tournament.cut = standingsOf(tournament)
    .flatMap(({ entrant }) => (isActive(entrant) ? entrant.id : []))
    .slice(0, terms.topCut);
  if (tournament.cut.length === 0) return false;
  const options = drawOptions(tournament, tournament.cut.length);
  pairings.push(...(await drawWorker.run('singleElimination', ['cut', tournament.cut], options)));
  return true;
}

/** The pairings to start next: one round of a league, or all that are ready in a knockout. */
export function nextBatch({ pairings }: TournamentRecord): PairingRecord[] {
  const ready = pairings.filter(isReady);
  const [first] = ready;
  return !first || first.sources
    ? ready
    : ready.filter(({ round, sources }) => !sources && round === first.round);
}

function startBatch(tournament: TournamentRecord, pairings: PairingRecord[], now: number): void {
  tournament.session += 1;
  tournament.nextAt = null;
  for (const pairing of pairings) {
    pairing.session = tournament.session;
    pairing.nextGameAt = now;
    if (!pairing.sources) tournament.round = Math.max(tournament.round, pairing.round);
  }
}

/**
 * A tournament's requests wait while a large Swiss is paired. So after a change in a break, it is
 * paired again only at the end.
 */
const isPairingDeferred = (tournament: TournamentRecord, now: number): boolean =>
  tournament.swissRounds > 0 &&
  activeEntrants(tournament).length > MANY_ENTRANTS &&
  tournament.nextAt !== null &&
  (tournament.phase === 'paused' || now < tournament.nextAt);

const needsGame = (pairing: PairingRecord): boolean =>
  isPlaying(pairing) && pairing.games.every(({ state }) => state !== 'open');

/**
 * Applies the results so far and the passing of time. Pairings are played in batches, and the next
 * batch starts one break after the last result. A continuous event instead pairs whoever is free and
 * online, until its time is up. Returns the pairings whose next game is due.
 */
export async function advance(
  tournament: TournamentRecord,
  time: number,
  isOnline: IsOnline = () => true,
): Promise<PairingRecord[]> {
  const { phase, terms } = tournament;
  if (phase === 'open' || phase === 'finished') return [];
  const now = tournament.pausedAt ?? time;
  const breakMs = Math.round(terms.breakSeconds * 1000);
  propagateResults(tournament);

  if (isPairingContinuously(tournament)) {
    const wave = await pairContinuously(tournament, now, isOnline);
    tournament.pairings.push(...wave);
    if (wave.length > 0) startBatch(tournament, wave, now);
  }
  if (tournament.isTimeUp) clearQueue(tournament);

  if (isPairingContinuously(tournament) || tournament.pairings.some(isPlaying)) {
    tournament.nextAt = null;
  } else {
    if (isPairingDeferred(tournament, now)) return [];
    if (nextBatch(tournament).length === 0 && (await planNextRound(tournament)))
      propagateResults(tournament);
    const next = nextBatch(tournament);
    if (next.length === 0) {
      finish(tournament);
      return [];
    }
    tournament.nextAt ??= tournament.session === 0 ? now : now + breakMs;
    if (phase === 'running' && now >= tournament.nextAt) startBatch(tournament, next, now);
  }

  return tournament.pairings.filter(needsGame).filter((pairing) => {
    pairing.nextGameAt ??= now + Math.min(breakMs, MAX_GAP_MS);
    return phase === 'running' && now >= pairing.nextGameAt;
  });
}

export function finish(tournament: TournamentRecord): void {
  tournament.phase = 'finished';
  tournament.nextAt = null;
  tournament.pausedAt = null;
  clearQueue(tournament);
  for (const pairing of tournament.pairings) {
    pairing.nextGameAt = null;
    voidOpenGame(pairing);
  }
}

/** The next time at which `advance` has work to do. */
export function nextDueAt({ phase, nextAt, nextPairingAt, pairings }: TournamentRecord): number {
  if (phase !== 'running') return Infinity;
  return pairings.reduce(
    (earliest, { nextGameAt }) => Math.min(earliest, nextGameAt ?? Infinity),
    nextAt ?? nextPairingAt ?? Infinity,
  );
}

/** Whether `postpone` has anything to extend: a break, a gap in a series, or a continuous event. */
export const isInBreak = (tournament: TournamentRecord): boolean =>
  isPairingContinuously(tournament) ||
  tournament.nextAt !== null ||
  tournament.pairings.some(({ nextGameAt }) => nextGameAt !== null);

/** Extends every break that is under way, and the time of a continuous event. */
export function postpone(tournament: TournamentRecord, byMs: number): void {
  if (tournament.nextAt !== null) tournament.nextAt += byMs;
  if (tournament.endsAt !== undefined && !tournament.isTimeUp) tournament.endsAt += byMs;
  for (const pairing of tournament.pairings) {
    if (pairing.nextGameAt !== null) pairing.nextGameAt += byMs;
  }
}

export function pause(tournament: TournamentRecord, now: number): void {
  tournament.phase = 'paused';
  tournament.pausedAt ??= now;
}

export function resume(tournament: TournamentRecord, now: number): void {
  if (tournament.pausedAt === null) return;
  const pausedMs = now - tournament.pausedAt;
  postpone(tournament, pausedMs);
  // Not in `postpone`, because added time must not keep anyone from being paired.
  for (const entrant of tournament.entrants) {
    if (typeof entrant.freeAt === 'number') entrant.freeAt += pausedMs;
  }
  tournament.phase = 'running';
  tournament.pausedAt = null;
}

/** The results so far stand. League rounds that never started are dropped. */
export function endEarly(tournament: TournamentRecord): void {
  propagateResults(tournament);
  dropPlannedRounds(tournament);
  tournament.pairings = tournament.pairings.filter(
    ({ sources, round }) => sources ?? round <= tournament.round,
  );
  tournament.endedEarly = true;
  finish(tournament);
}
