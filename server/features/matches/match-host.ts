import { failAt } from '../../../shared/engine/result.ts';
import { hasEnded, type Match, type OwnSeat } from '../../../shared/protocol/match.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { Capacity } from '../capacity/index.ts';
import type { OnlineIds } from '../presence/index.ts';
import { MATCH_ENDED } from './errors.ts';
import type { Command, TurnCommand } from './commands.ts';
import type { MatchManager } from './match-manager.ts';
import { checkedDecision } from './match-state.ts';
import { presentMatch, presentOwnSeat } from './present.ts';
import { isPausedBattle, requireSeat } from './seats.ts';

export interface MatchView {
  match: Match;
  own: OwnSeat | null;
}

/** The hosts of all nodes as one: each call goes to the node that runs its match. */
export type MatchHosts = Pick<MatchHost, keyof MatchHost>;

/**
 * What can be asked of the node that runs a match. Every method takes the match's id first, by which
 * a cluster routes it, and takes and returns only plain data. No simulation leaves here.
 */
export class MatchHost {
  constructor(
    private readonly manager: MatchManager,
    private readonly online: OnlineIds,
    private readonly capacity: Capacity,
  ) {}

  /** Holds room for a match that needs `demand` ticks a second, or rejects with `ERR_OVERLOADED`. */
  admit(id: string, demand: number): Promise<void> {
    return Promise.resolve().then(() => this.capacity.admit(id, demand));
  }

  async create(_id: string, record: MatchRecord): Promise<void> {
    await this.manager.add(record);
  }

  /** Starts running a match that the leader has stored. */
  async adopt(id: string): Promise<void> {
    await this.manager.stateOf(id);
  }

  /** Opens the rematch unless another has come since `replacedId`. Returns the id of the one that counts. */
  async addRematch(id: string, rematch: MatchRecord, replacedId: string | null): Promise<string> {
    const { rematchId } = await this.manager.change(id, ({ record }) =>
      record.rematchId === replacedId ? [{ ...record, rematchId: rematch.id }, rematch] : [record],
    );
    return rematchId ?? rematch.id;
  }

  async view(id: string, playerId?: string): Promise<MatchView> {
    const state = await this.manager.stateOf(id);
    return {
      match: presentMatch(state, this.online, playerId),
      own: presentOwnSeat(state, playerId),
    };
  }

  apply(id: string, command: Command): Promise<MatchRecord> {
    return this.manager.apply(id, command);
  }

  applyIfActive(id: string, command: Command): Promise<MatchRecord> {
    // On a match that has ended, `settle` changes nothing.
    return this.manager.apply(id, ({ record }) =>
      hasEnded(record.phase) ? { type: 'settle' } : command,
    );
  }

  async submit(id: string, playerId: string, loadout: unknown): Promise<void> {
    await this.manager.apply(id, ({ record, game }) => {
      // First, so that a stranger cannot make the server parse anything.
      requireSeat(record, playerId);
      return { type: 'submit', playerId, loadout: game.parseLoadout(loadout, record.rules.values) };
    });
  }

  async decide(
    id: string,
    playerId: string,
    { type, turn, decision }: Pick<TurnCommand, 'type' | 'turn'> & { decision: unknown },
  ): Promise<void> {
    await this.manager.apply(id, (state) => {
      const seat = requireSeat(state.record, playerId);
      return { type, seat, turn, decision: checkedDecision(state, seat, decision) };
    });
  }

  /** Returns whether the input was queued. */
  async input(id: string, playerId: string, seq: number, input: unknown): Promise<boolean> {
    const { record, game, inputBuffer } = await this.manager.stateOf(id);
    const seat = requireSeat(record, playerId);
    if (!game.parseInput) {
      throw requestError(
        'ERR_BAD_REQUEST',
        forPrograms(`${game.name} takes no input during a battle`),
      );
    }
    if (!inputBuffer) {
      const cause = hasEnded(record.phase)
        ? MATCH_ENDED
        : message('match.battleNotBegun', 'the battle has not begun');
      throw requestError('ERR_WRONG_PHASE', cause);
    }
    if (isPausedBattle(record))
      throw requestError('ERR_WRONG_PHASE', message('match.paused', 'the battle is paused'));
    const parsed = game.parseInput(input);
    return inputBuffer.queue(seat, seq, valueOrThrow(parsed.ok ? parsed : failAt('input', parsed)));
  }

  async relayedView(id: string): Promise<{ tick: number; view: unknown } | undefined> {
    const { record, simulation } = await this.manager.stateOf(id);
    return record.relayed && simulation && !hasEnded(record.phase)
      ? { tick: simulation.tick, view: simulation.view('all') }
      : undefined;
  }

  relayTick(id: string, input: unknown): Promise<boolean> {
    return this.manager.relayTick(id, input);
  }
}
