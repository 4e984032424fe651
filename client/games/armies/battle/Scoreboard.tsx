import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { totalsOf, type Health, type History } from './history.ts';

interface ScoreboardProps {
  names: BySeat<string>;
  mySeat: Seat | null;
  history: History;
  round: number;
  health: Health;
  status: string;
}

export function Scoreboard({
  names,
  mySeat,
  history,
  round,
  health,
  status,
}: ScoreboardProps): ReactNode {
  const totals = totalsOf(health);
  return (
    <div className="scoreboard">
      {SEATS.map((side) => (
        <div key={side} className="score" data-side={side}>
          <p>
            <bdi className="clip">{names[side]}</bdi>
            <span className="score-hp">
              {side === mySeat && 'You · '}
              {totals[side]} HP
            </span>
          </p>
          <div className="bar">
            <div
              className="bar-fill"
              style={{ scale: `${totals[side] / at(history.totals, 0)[side]} 1` }}
            />
          </div>
        </div>
      ))}
      <div className="round">
        <h2>{round === 0 ? 'To arms' : `Round ${round}`}</h2>
        <p className={status === 'Live' ? 'caption live' : 'caption'}>{status}</p>
      </div>
    </div>
  );
}
