import { useEffect, useMemo, useState } from 'react';
import type { ErrorInfo } from '../../../shared/engine/result.ts';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { TurnControls } from '../../games/game-client.ts';
import { request } from '../../net/request.ts';
import { TurnDraftSender } from './turn-draft-sender.ts';

function sendersFor(
  matchId: string,
  turn: number,
  onTooLate: (turn: number) => void,
): Pick<TurnControls, 'saveDraft' | 'decide'> {
  const drafts = new TurnDraftSender((loadout) =>
    request('draft:save', { matchId, turn, loadout }),
  );
  const decisions = new TurnDraftSender((decision) =>
    request('match:decide', { matchId, turn, decision }),
  );
  let hasDecided = false;
  const noteIfLate = (error: ErrorInfo | null): ErrorInfo | null => {
    if (error?.code === 'ERR_WRONG_PHASE') onTooLate(turn);
    return error;
  };
  return {
    // A decision may overtake the draft of the same army, which then does not matter.
    saveDraft: (draft) => void drafts.send(draft).then((error) => hasDecided || noteIfLate(error)),
    decide: (decision) => {
      hasDecided = true;
      return decisions.send(decision).then(noteIfLate);
    },
  };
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

interface PlayersTurn {
  /** Undefined for a spectator, and while no turn is open. */
  controls: TurnControls | undefined;
  /** Between turns: a change to the last one arrived after its end. */
  wasTooLate: boolean;
}

export function useTurnControls(match: Match, own: OwnSeat | null): PlayersTurn {
  const [matchId, turn] = [match.id, match.turn?.number];
  const [lastTurn, setLastTurn] = useState(turn);
  if (turn !== undefined && turn !== lastTurn) setLastTurn(turn);
  const [lateTurn, setLateTurn] = useState<number | null>(null);
  const senders = useMemo(
    () => (turn === undefined ? null : sendersFor(matchId, turn, setLateTurn)),
    [matchId, turn],
  );
  useReturnOnTouch(matchId, own !== null && match.seats[own.seat]?.away === true);
  return {
    controls:
      own && senders
        ? { decided: own.decision ?? null, standby: own.standby, ...senders }
        : undefined,
    wasTooLate: turn === undefined && lateTurn === lastTurn,
  };
}
