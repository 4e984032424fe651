import { useState, type ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { request } from '../../net/request.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useLagged } from '../../ui/use-lagged.ts';
import { Downloads, Result } from './Result.tsx';

/** Lets the last blow land before the result covers the sky. */
const RESULT_DELAY_MS = 700;

function Resign({ matchId }: { matchId: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { run, error, isBusy } = useAction();
  return (
    <>
      <button type="button" className="button quiet" onClick={() => setAsking(true)}>
        Resign
      </button>
      {isAsking && (
        <Dialog title="Resign?" onClose={() => setAsking(false)}>
          <p>The battle stops and your opponent wins.</p>
          <ErrorText message={error} />
          <button
            type="button"
            className="button primary"
            aria-disabled={isBusy}
            onClick={() => run(() => request('match:leave', { matchId }))}
          >
            Yes, resign
          </button>
        </Dialog>
      )}
    </>
  );
}

interface BattleStageProps {
  match: Match;
  mySeat: Seat | null;
  game: GameClient;
}

/** A match from the start of its battle on, or one that was forfeited before it. */
export function BattleStage({ match, mySeat, game }: BattleStageProps): ReactNode {
  const showsResult = useLagged(match.outcome !== null, RESULT_DELAY_MS);
  const result = showsResult && match.outcome && (
    <Result match={match} outcome={match.outcome} mySeat={mySeat} />
  );
  if (match.view === null) {
    return (
      <div className="forfeited">
        <Landscape />
        <game.Poster />
        {result}
      </div>
    );
  }
  return (
    <>
      <game.Board match={match} mySeat={mySeat}>
        {result}
      </game.Board>
      <div className="row battle-actions">
        {match.phase === 'running' && mySeat !== null && <Resign matchId={match.id} />}
        {match.phase === 'finished' && <Downloads matchId={match.id} />}
      </div>
    </>
  );
}
