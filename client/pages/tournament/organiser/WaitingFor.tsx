import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Button } from '../../../ui/Button.tsx';
import { allReadySentence, notReady } from './status-text.ts';

const NAMES = 8;

/** Who is not ready. In a continuous event that is half the room, and they hold nobody else up. */
export function WaitingFor({ tournament }: { tournament: Tournament }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const late = notReady(tournament);
  const isContinuous = tournament.format === 'continuous' && !tournament.lastRounds.cut;
  if (late.length === 0) return <p role="status">{allReadySentence(tournament)}</p>;
  return (
    <div className="row">
      <p role={isContinuous ? undefined : 'status'}>
        {isContinuous ? 'Building now:' : 'Waiting for'}{' '}
        {(showsAll ? late : late.slice(0, NAMES)).map(({ playerId, name, online }, index) => (
          <span key={playerId}>
            {index > 0 && ', '}
            <strong>
              <bdi>{name}</bdi>
            </strong>
            {!online && <span className="warning"> (offline)</span>}
          </span>
        ))}
        {!showsAll && late.length > NAMES && ', …'}
      </p>
      {late.length > NAMES && (
        <Button className="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${late.length}`}
        </Button>
      )}
    </div>
  );
}
