import { useMemo } from 'react';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { TurnControls } from '../../games/game-client.ts';
import { request } from '../../net/request.ts';
import { TurnDraftSender } from './turn-draft-sender.ts';

/** Undefined for a spectator, and while no turn is open. */
export function useTurnControls(match: Match, own: OwnSeat | null): TurnControls | undefined {
  const [matchId, turn] = [match.id, match.turn?.number];
  const sender = useMemo(
    () => (turn === undefined ? null : new TurnDraftSender(matchId, turn)),
    [matchId, turn],
  );
  if (!own || !sender || turn === undefined) return undefined;
  return {
    decided: own.decision,
    standby: own.standby,
    saveDraft: sender.save,
    decide: async (decision) => {
      const reply = await request('match:decide', { matchId, turn, decision });
      return reply.ok ? null : reply.error;
    },
  };
}
