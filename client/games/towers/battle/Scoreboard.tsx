import { t } from '@lingui/core/macro';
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
  isLive: boolean;
  isFinal: boolean;
}

export function Scoreboard({
  names,
  mySeat,
  view,
  isOvertime,
  showsHealth,
  status,
  isLive,
  isFinal,
}: ScoreboardProps): ReactNode {
  const isDouble = !isFinal && view.countdown < DOUBLE_MANA_TICKS;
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
              {seat === mySeat && <span className="muted">{t`You`}</span>}
            </p>
            <p
              className={styles.towers}
              role="img"
              aria-label={t`${{ standing: standing.length }} of ${{ total: sites.length }} towers stand`}
            >
              {sites.map((site) => (
                <TowerPicture key={site.number} site={site} isRuin={!standing.includes(site)} />
              ))}
            </p>
            {showsHealth && (
              <p className={styles.health} data-part="towers-health" data-deciding={isOvertime}>
                <span className="caption">{t`Health`}</span> {towerHealthOf(towers, seat)}
              </p>
            )}
          </div>
        );
      })}
      <div className={styles.clock}>
        <p className={clsx('caption', styles.status)} data-live={isLive}>
          {status}
        </p>
        <p role="timer" aria-label={t`Time left`}>
          {clockText(secondsIn(view))}
        </p>
        {isOvertime ? (
          <p className={clsx('caption', styles.badge, styles.overtime)}>
            {t({ message: 'Overtime', comment: 'A badge beside the clock. At most 9 letters.' })}
          </p>
        ) : (
          isDouble && <p className={clsx('caption', styles.badge)}>{t`Mana ×2`}</p>
        )}
      </div>
    </>
  );
}
