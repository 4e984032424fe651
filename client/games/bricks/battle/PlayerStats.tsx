import heart from 'game-icon:hearts';
import type { ReactNode } from 'react';
import type { Board } from '../../../../shared/games/bricks/board.ts';
import { secondsOf } from '../../../../shared/games/bricks/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { plural } from '../../../ui/text.ts';
import { KIT_DISPLAY } from '../art.ts';
import styles from './PlayerStats.module.css';

interface PlayerStatsProps {
  name: string;
  /** "You", or the name of the starting bonus. */
  note: string;
  board: Board;
}

export function PlayerStats({ name, note, board }: PlayerStatsProps): ReactNode {
  const { score, level, lives, shots, wide } = board;
  return (
    <div className={styles.stats}>
      <p className={styles.name}>
        <bdi className="clip">{name}</bdi>
        <span className="muted">{note}</span>
      </p>
      <p className={styles.facts}>
        {wide > 0 && (
          <span className={styles.wide} role="img" aria-label={`Wide for ${secondsOf(wide)} s`}>
            W {secondsOf(wide)}
          </span>
        )}
        <span>Level {level}</span>
        <span className={styles.lives} role="img" aria-label={plural(lives, 'life', 'lives')}>
          <Icon outline={heart} /> {lives}
        </span>
        <span role="img" aria-label={plural(shots, 'shot')}>
          <Icon outline={KIT_DISPLAY.ammo.icon} /> {shots}
        </span>
      </p>
      <p className={styles.score}>
        {score}
        <span className="unseen"> points</span>
      </p>
    </div>
  );
}
