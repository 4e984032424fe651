import { isDeepStrictEqual } from 'node:util';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { hasCode } from '../../lib/request-error.ts';
import type { ActionDependencies } from './match-actions.ts';
import { parseDecision } from './match-state.ts';
import { isAway, requireSeat } from './seats.ts';

type Request = RequestBody<'match:decide'>;

/** What players can do in a match with turns. */
export class TurnActions {
  constructor(private readonly deps: ActionDependencies) {}

  async decide(playerId: string, request: Request): Promise<void> {
    const { matchId, turn, decision } = request;
    try {
      await this.deps.hosts.decide(matchId, playerId, { type: 'decide', turn, decision });
    } catch (error) {
      const isLate = hasCode(error, 'ERR_WRONG_PHASE');
      if (!(isLate && (await this.hasCounted(playerId, request)))) throw error;
    }
  }

  saveDraft(playerId: string, { matchId, turn, decision }: Request): Promise<void> {
    return this.deps.hosts.decide(matchId, playerId, { type: 'draftDecision', turn, decision });
  }

  async markReturned(playerId: string, matchId: string): Promise<void> {
    await this.deps.hosts.apply(matchId, { type: 'return', playerId });
  }

  /** A new connection counts as a return to each match in which the player is away. */
  async markConnected(playerId: string): Promise<void> {
    for (const match of await this.deps.index.active(playerId)) {
      if (isAway(match, requireSeat(match, playerId))) await this.markReturned(playerId, match.id);
    }
  }

  /** Whether this is the decision that counted in a turn that has ended. */
  private async hasCounted(
    playerId: string,
    { matchId, turn, decision }: Request,
  ): Promise<boolean> {
    const { loader } = this.deps;
    const record = await loader.require(matchId);
    const parsed = parseDecision(record, loader.gameOf(record), decision);
    if (!parsed.ok) return false;
    const repeated = [requireSeat(record, playerId), turn, parsed.value];
    const played = await loader.inputsOf(record);
    return played.some(({ inputs }) => inputs.some((input) => isDeepStrictEqual(input, repeated)));
  }
}
