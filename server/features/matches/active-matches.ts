import { hasEnded } from '../../../shared/protocol/match.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { inviteeOf, humanIdsIn } from './seats.ts';

/** The unfinished matches, oldest first. A match that has ended is only in the database. */
export class ActiveMatches<State extends { record: MatchRecord }> {
  private readonly byId = new Map<string, State>();
  private readonly byPlayer = new Map<string, Map<string, State>>();
  private readonly offers = new Map<string, State>();

  get size(): number {
    return this.byId.size;
  }

  get playerCount(): number {
    return this.byPlayer.size;
  }

  get(id: string): State | undefined {
    return this.byId.get(id);
  }

  all(): State[] {
    return [...this.byId.values()];
  }

  of(playerId: string): State[] {
    return [...(this.byPlayer.get(playerId)?.values() ?? [])];
  }

  /** The rematches that wait for this player to sit down. */
  offeredTo(playerId: string): State[] {
    return [...this.offers.values()].filter(({ record }) => inviteeOf(record) === playerId);
  }

  update(state: State): void {
    const { record } = state;
    this.removeFromPlayers(record.id);
    if (hasEnded(record.phase)) {
      this.byId.delete(record.id);
      return;
    }
    this.byId.set(record.id, state);
    if (inviteeOf(record) !== undefined) this.offers.set(record.id, state);
    for (const playerId of humanIdsIn(record)) {
      const matches = this.byPlayer.get(playerId) ?? new Map<string, State>();
      this.byPlayer.set(playerId, matches.set(record.id, state));
    }
  }

  delete(id: string): void {
    this.removeFromPlayers(id);
    this.byId.delete(id);
  }

  private removeFromPlayers(id: string): void {
    const before = this.byId.get(id);
    for (const playerId of before ? humanIdsIn(before.record) : []) {
      const matches = this.byPlayer.get(playerId);
      matches?.delete(id);
      if (matches?.size === 0) this.byPlayer.delete(playerId);
    }
    this.offers.delete(id);
  }
}
