import type { Game } from '../../../shared/engine/game.ts';
import type { NodeLoad } from '../../../shared/protocol/operator.ts';
import { message } from '../../../shared/text/message.ts';
import { RequestError } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { capacityOf, demandOf, lateShareOf, SLIPPING_SHARE } from './estimate.ts';
import { Sampler } from './sampler.ts';

/** A node with fewer matches refuses none. If they slip, something else is the cause. */
export const MIN_MATCHES = 64;
/** The same while ticks are on time. Programs play fast matches in bursts, and most are soon over. */
export const MIN_MATCHES_ON_TIME = 256;
/** How long room is held for a match that is yet to be stored, or that waits for an opponent. */
const HOLD_MS = 30_000;
/** How long a tournament keeps its room after its last match, for its next round. */
const TOURNAMENT_HOLD_MS = 300_000;
/** Counting takes a pass over all matches, so a refusal stands for this long, or until one ends. */
const REFUSAL_MS = 250;
const RETRY_SECONDS = 10;

export interface HostedMatch {
  record: Pick<MatchRecord, 'id' | 'phase' | 'tickMs' | 'tournamentId' | 'createdAt'>;
  game: Game;
  simulation: { tick: number } | null;
}

/** The unfinished matches of one node. */
export interface HostedMatches {
  get(id: string): HostedMatch | undefined;
  all(): HostedMatch[];
}

export type CapacityStatus = Omit<NodeLoad, 'node'>;

interface Hold {
  demand: number;
  until: number;
}

const hasRoom = ({ record }: HostedMatch, now: number): boolean =>
  record.phase !== 'waiting' || now - record.createdAt < HOLD_MS;

/** Drops the holds that have run out, and adds up the rest. */
function totalOf(holds: Map<string, Hold>, now: number): number {
  let total = 0;
  for (const [key, { demand, until }] of holds) {
    if (until > now) total += demand;
    else holds.delete(key);
  }
  return total;
}

/**
 * Decides whether one node has room for a new match. A match counts from the moment that it is
 * admitted, since by the time that its battle shows in the measurements it is too late to refuse.
 */
export class Capacity {
  private readonly sampler = new Sampler(() => this.measureRunning());
  /** By match, until it is stored. */
  private readonly admitted = new Map<string, Hold>();
  /** By tournament: the most that its matches have needed at once. */
  private readonly tournaments = new Map<string, Hold>();
  private refusesUntil = 0;

  constructor(private readonly matches: HostedMatches) {}

  /** Holds room for a match, or throws `ERR_OVERLOADED`. A match that has its room keeps it. */
  admit(matchId: string, demand: number): void {
    const now = Date.now();
    const match = this.matches.get(matchId);
    if (match && hasRoom(match, now)) return;
    if (now >= this.refusesUntil && this.status().isOverloaded)
      this.refusesUntil = now + REFUSAL_MS;
    if (now < this.refusesUntil) {
      throw new RequestError({
        code: 'ERR_OVERLOADED',
        ...message(
          'server.overloaded',
          'the server is too busy for another match; try again in {seconds} s',
          { seconds: RETRY_SECONDS },
        ),
        retryAfterSeconds: RETRY_SECONDS,
      });
    }
    if (demand > 0) this.admitted.set(matchId, { demand, until: now + HOLD_MS });
  }

  /** From now on the match itself is counted, unless it has ended. */
  changed(matchId: string): void {
    this.admitted.delete(matchId);
    if (!this.matches.get(matchId)) this.refusesUntil = 0;
  }

  ticked(lateMs: number): void {
    this.sampler.ticked(lateMs);
  }

  status(): CapacityStatus {
    const now = Date.now();
    const matches = this.matches.all().filter((match) => hasRoom(match, now));
    const demand = this.demandOfAll(matches, now) + totalOf(this.admitted, now);
    const samples = this.sampler.recent;
    const count = matches.length + this.admitted.size;
    const share = demand / Math.max(1, capacityOf(samples));
    const lateShare = lateShareOf(samples);
    const least = lateShare > SLIPPING_SHARE ? MIN_MATCHES : MIN_MATCHES_ON_TIME;
    const load = count < least ? Math.min(share, count / least) : share;
    return { isOverloaded: load >= 1, load, matches: count, lateShare };
  }

  private demandOfAll(matches: HostedMatch[], now: number): number {
    let others = 0;
    const byTournament = new Map<string, number>();
    for (const { record, game } of matches) {
      const { tournamentId: id, tickMs } = record;
      if (id === null) others += demandOf(game, tickMs);
      else byTournament.set(id, (byTournament.get(id) ?? 0) + demandOf(game, tickMs));
    }
    for (const [id, current] of byTournament) {
      const demand = Math.max(current, this.tournaments.get(id)?.demand ?? 0);
      this.tournaments.set(id, { demand, until: now + TOURNAMENT_HOLD_MS });
    }
    return others + totalOf(this.tournaments, now);
  }

  private measureRunning(): number {
    const matches = this.matches.all();
    // This also notes the size of each tournament's round, though nobody may ask for room during it.
    this.demandOfAll(matches, Date.now());
    return matches
      .filter(({ simulation }) => simulation && simulation.tick > 0)
      .reduce((sum, { game, record }) => sum + demandOf(game, record.tickMs), 0);
  }
}
