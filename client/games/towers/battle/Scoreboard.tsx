import type { ReactNode } from 'react';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { towerHealthOf } from '../../../../shared/games/towers/battle.ts';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { DOUBLE_MANA_TICKS } from '../../../../shared/games/towers/rules.ts';
import { fieldIn, secondsIn, type View } from '../../../../shared/games/towers/view.ts';
import { clockText } from '../../../../shared/text/clock.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { towerIcon } from '../art.ts';

interface ScoreboardProps {
  names: BySeat<string>;
  mySeat: Seat | null;
  view: View;
  isOvertime: boolean;
  /** Whether tower health can decide the match. */
  showsHealth: boolean;
  status: string;
}

export function Scoreboard({
  names,
  mySeat,
  view,
  isOvertime,
  showsHealth,
  status,
}: ScoreboardProps): ReactNode {
  const isDouble = status !== 'Final' && view.countdown < DOUBLE_MANA_TICKS;
  const { towers } = fieldIn(view);
  const farSeat = otherSeat(mySeat ?? 0);
  return (
    <>
      {SEATS.map((seat) => {
        const sites = TOWER_SITES.filter((site) => site.seat === seat);
        const standing = sites.filter(({ number }) => view.towers[number - 1] !== null);
        return (
          <div key={seat} className="towers-score" data-side={seat} data-far={seat === farSeat}>
            <p className="towers-name">
              <bdi className="clip">{names[seat]}</bdi>
              {seat === mySeat && <span className="muted">You</span>}
            </p>
            <p
              className="towers-count"
              role="img"
              aria-label={`${standing.length} of ${sites.length} towers stand`}
            >
              {sites.map((site) => (
                <Icon
                  key={site.number}
                  outline={towerIcon(site)}
                  className={standing.includes(site) ? '' : 'towers-fallen'}
                />
              ))}
            </p>
            {showsHealth && (
              <p className="towers-health" data-deciding={isOvertime}>
                <span className="caption">Health</span> {towerHealthOf(towers, seat)}
              </p>
            )}
          </div>
        );
      })}
      <div className="towers-clock">
        <p className="caption towers-status" data-live={status === 'Live'}>
          {status}
        </p>
        <p role="timer" aria-label="Time left">
          {clockText(secondsIn(view))}
        </p>
        {isOvertime ? (
          <p className="caption towers-double towers-overtime">Overtime</p>
        ) : (
          isDouble && <p className="caption towers-double">Mana ×2</p>
        )}
      </div>
    </>
  );
}
