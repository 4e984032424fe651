import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { towerHealthOf } from '../../../../shared/games/towers/battle.ts';
import { TOWER_SITES } from '../../../../shared/games/towers/map.ts';
import { DOUBLE_MANA_TICKS } from '../../../../shared/games/towers/rules.ts';
import { fieldIn, secondsIn, type View } from '../../../../shared/games/towers/view.ts';
import { clockText } from '../../../../shared/text/clock.ts';
import { TowerPicture } from '../figures/pictures.tsx';
import styles from './Scoreboard.module.css';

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
          <div key={seat} className={styles.score} data-side={seat} data-far={seat === farSeat}>
            <p className={styles.player}>
              <bdi className="clip">{names[seat]}</bdi>
              {seat === mySeat && <span className="muted">You</span>}
            </p>
            <p
              className={styles.towers}
              role="img"
              aria-label={`${standing.length} of ${sites.length} towers stand`}
            >
              {sites.map((site) => (
                <TowerPicture key={site.number} site={site} isRuin={!standing.includes(site)} />
              ))}
            </p>
            {showsHealth && (
              <p className={styles.health} data-part="towers-health" data-deciding={isOvertime}>
                <span className="caption">Health</span> {towerHealthOf(towers, seat)}
              </p>
            )}
          </div>
        );
      })}
      <div className={styles.clock}>
        <p className={clsx('caption', styles.status)} data-live={status === 'Live'}>
          {status}
        </p>
        <p role="timer" aria-label="Time left">
          {clockText(secondsIn(view))}
        </p>
        {isOvertime ? (
          <p className={clsx('caption', styles.badge, styles.overtime)}>Overtime</p>
        ) : (
          isDouble && <p className={clsx('caption', styles.badge)}>Mana ×2</p>
        )}
      </div>
    </>
  );
}
