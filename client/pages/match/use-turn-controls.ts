import { useEffect, useMemo } from 'react';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { TurnControls } from '../../games/game-client.ts';
import { request } from '../../net/request.ts';
import { TurnDraftSender } from './turn-draft-sender.ts';

function sendersFor(matchId: string, turn: number): Pick<TurnControls, 'saveDraft' | 'decide'> {
  const drafts = new TurnDraftSender((loadout) =>
    request('draft:save', { matchId, turn, loadout }),
  );
  const decisions = new TurnDraftSender((decision) =>
    request('match:decide', { matchId, turn, decision }),
  );
  return { saveDraft: (draft) => void drafts.send(draft), decide: decisions.send };
}

/** Asks to be waited for again at the first touch, also in a battle, so that the next turn waits. */
function useReturnOnTouch(matchId: string, isAway: boolean): void {
  useEffect(() => {
    if (!isAway) return undefined;
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, () => void request('match:return', { matchId }), {
        signal: listening.signal,
      });
    }
    return () => listening.abort();
  }, [matchId, isAway]);
}

/** Undefined for a spectator, and while no turn is open. */
export function useTurnControls(match: Match, own: OwnSeat | null): TurnControls | undefined {
  const [matchId, turn] = [match.id, match.turn?.number];
  const senders = useMemo(
    () => (turn === undefined ? null : sendersFor(matchId, turn)),
    [matchId, turn],
  );
  useReturnOnTouch(matchId, own !== null && match.seats[own.seat]?.away === true);
  return own && senders
    ? { decided: own.decision ?? null, standby: own.standby, ...senders }
    : undefined;
}
