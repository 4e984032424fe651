import { EventEmitter } from 'node:events';
import type { Match, OwnSeat, RematchOffer } from '../../../shared/protocol/match.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { OnlineIds } from '../presence/index.ts';
import type { MatchManager } from './match-manager.ts';
import type { MatchState } from './match-state.ts';
import {
  differOnlyInSecrets,
  perViewer,
  presentMatch,
  presentOffer,
  presentOwnSeat,
  presentView,
  type PerViewer,
} from './present.ts';
import { inviteeOf, humanIdsIn } from './seats.ts';

interface Events {
  /** For the index. It comes before the reply, and a record holds secrets. */
  stored: [record: MatchRecord, before: MatchRecord | null];
  // The rest are what clients may see.
  match: [record: MatchRecord, views: PerViewer<Match>, before: MatchRecord | null];
  tick: [record: MatchRecord, views: PerViewer<unknown>, tick: number, lateMs: number];
  seat: [playerId: string, own: OwnSeat];
  rematch: [playerId: string, offer: RematchOffer];
}

/** What happens in the matches of this node, as each viewer may see it. */
export class MatchEvents extends EventEmitter<Events> {
  constructor(
    private readonly manager: MatchManager,
    private readonly online: OnlineIds,
  ) {
    super();
    manager.on('stored', (record, before) => this.emit('stored', record, before));
    manager.on('change', (state, before) => this.emitChange(state, before));
    manager.on('tick', (state, tick, lateMs) =>
      this.emit(
        'tick',
        state.record,
        perViewer(state, (id) => presentView(state, id)),
        tick,
        lateMs,
      ),
    );
  }

  /** A match shows which of its players are online. */
  emitPresenceOf(playerId: string): void {
    const { active } = this.manager;
    const states = [...active.of(playerId), ...active.offeredTo(playerId)];
    this.manager.forEachSafely(states, (state) => this.emitMatch(state, null));
  }

  private emitChange(state: MatchState, before: MatchRecord | null): void {
    const { record } = state;
    for (const playerId of humanIdsIn(record)) {
      const own = presentOwnSeat(state, playerId);
      if (own && record.seats[own.seat] !== before?.seats[own.seat])
        this.emit('seat', playerId, own);
    }
    if (before !== null && differOnlyInSecrets(before, record)) return;
    this.emitMatch(state, before);
    const invitee = inviteeOf(record) ?? (before && inviteeOf(before));
    if (invitee) this.emit('rematch', invitee, presentOffer(state));
  }

  private emitMatch(state: MatchState, before: MatchRecord | null): void {
    this.emit(
      'match',
      state.record,
      perViewer(state, (id) => presentMatch(state, this.online, id)),
      before,
    );
  }
}
