import { isDeepStrictEqual } from 'node:util';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { RequestError } from '../../lib/request-error.ts';
import type { TurnCommand } from './commands.ts';
import type { MatchManager } from './match-manager.ts';
import { checkedDecision, parseDecision } from './match-state.ts';
import { isAway, requireSeat } from './seats.ts';

type Request = RequestBody<'match:decide'>;

/** What players can do in a match with turns. */
export class TurnActions {
  constructor(private readonly matchManager: MatchManager) {}

  async decide(playerId: string, request: Request): Promise<void> {
    try {
      await this.apply('decide', playerId, request);
    } catch (error) {
      const isLate = error instanceof RequestError && error.info.code === 'ERR_WRONG_PHASE';
      if (!(isLate && (await this.hasCounted(playerId, request)))) throw error;
    }
  }

  saveDraft(playerId: string, request: Request): Promise<void> {
    return this.apply('draftDecision', playerId, request);
  }

  async markReturned(playerId: string, matchId: string): Promise<void> {
    await this.matchManager.apply(matchId, { type: 'return', playerId });
  }

  /** A new connection counts as a return to each match in which the player is away. */
  async markConnected(playerId: string): Promise<void> {
    for (const { record } of this.matchManager.active.of(playerId)) {
      if (isAway(record, requireSeat(record, playerId)))
        await this.matchManager.applyOrLog(record.id, { type: 'return', playerId });
    }
  }

  private async apply(
    type: TurnCommand['type'],
    playerId: string,
    { matchId, turn, decision: raw }: Request,
  ): Promise<void> {
    await this.matchManager.apply(matchId, (record) => {
      // First, so that a stranger cannot make the server parse anything.
      const seat = requireSeat(record, playerId);
      const game = this.matchManager.loader.gameOf(record);
      const simulation = this.matchManager.active.get(matchId)?.simulation ?? null;
      return {
        type,
        seat,
        turn,
        decision: checkedDecision({ record, game, simulation }, seat, raw),
      };
    });
  }

  /** Whether this is the decision that counted in a turn that has ended. */
  private async hasCounted(
    playerId: string,
    { matchId, turn, decision }: Request,
  ): Promise<boolean> {
    const record = await this.matchManager.findRecord(matchId);
    const parsed = parseDecision(record, this.matchManager.loader.gameOf(record), decision);
    if (!parsed.ok) return false;
    const repeated = [requireSeat(record, playerId), turn, parsed.value];
    const played = await this.matchManager.loader.inputsOf(record);
    return played.some(({ inputs }) => inputs.some((input) => isDeepStrictEqual(input, repeated)));
  }
}
