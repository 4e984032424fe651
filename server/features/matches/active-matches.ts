import { hasEnded } from '../../../shared/protocol/match.ts';
import type { MatchState } from './match-state.ts';
import { inviteeOf, humanIdsIn } from './seats.ts';

/** The unfinished matches, oldest first. A match that has ended is only in the database. */
export class ActiveMatches {
  private readonly byId = new Map<string, MatchState>();
  private readonly byPlayer = new Map<string, Map<string, MatchState>>();
  private readonly offers = new Map<string, MatchState>();

  get size(): number {
    return this.byId.size;
  }

  get playerCount(): number {
    return this.byPlayer.size;
  }

  get(id: string): MatchState | undefined {
    return this.byId.get(id);
  }

  all(): MatchState[] {
    return [...this.byId.values()];
  }

  of(playerId: string): MatchState[] {
    return [...(this.byPlayer.get(playerId)?.values() ?? [])];
  }

  /** The rematches that wait for this player to sit down. */
  offeredTo(playerId: string): MatchState[] {
    return [...this.offers.values()].filter(({ record }) => inviteeOf(record) === playerId);
  }

  update(state: MatchState): void {
    const { id, phase } = state.record;
    const before = this.byId.get(id);
    for (const playerId of before ? humanIdsIn(before.record) : []) {
      const matches = this.byPlayer.get(playerId);
      matches?.delete(id);
      if (matches?.size === 0) this.byPlayer.delete(playerId);
    }
    if (inviteeOf(state.record) === undefined) this.offers.delete(id);
    else this.offers.set(id, state);
    if (hasEnded(phase)) {
      this.byId.delete(id);
      return;
    }
    this.byId.set(id, state);
    for (const playerId of humanIdsIn(state.record)) {
      const matches = this.byPlayer.get(playerId) ?? new Map<string, MatchState>();
      this.byPlayer.set(playerId, matches.set(id, state));
    }
  }
}
