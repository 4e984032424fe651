import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import heart from 'game-icon:hearts';
import type { ReactNode } from 'react';
import type { Board } from '../../../../shared/games/bricks/board.ts';
import { secondsOf } from '../../../../shared/games/bricks/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { KIT_DISPLAY } from '../art.ts';
import { livesText } from '../text.ts';
import styles from './PlayerStats.module.css';

interface PlayerStatsProps {
  name: string;
  /** "You", or the name of the starting bonus. */
  note: string;
  board: Board;
}

export function PlayerStats({ name, note, board }: PlayerStatsProps): ReactNode {
  const { score, level, lives, shots, wide } = board;
  const seconds = secondsOf(wide);
  return (
    <div className={styles.stats}>
      <p className={styles.name}>
        <bdi className="clip">{name}</bdi>
        <span className="muted">{note}</span>
      </p>
      <p className={styles.facts}>
        {wide > 0 && (
          <span className={styles.wide} role="img" aria-label={t`Wide for ${seconds} s`}>
            {t({
              message: `W ${seconds}`,
              comment: 'W is the letter on the capsule that widens the paddle, in every language.',
            })}
          </span>
        )}
        <span>{t`Level ${level}`}</span>
        <span className={styles.lives} role="img" aria-label={livesText(lives)}>
          <Icon outline={heart} /> {lives}
        </span>
        <span role="img" aria-label={plural(shots, { one: '# shot', other: '# shots' })}>
          <Icon outline={KIT_DISPLAY.ammo.icon} /> {shots}
        </span>
      </p>
      <p className={styles.score}>
        <Trans>
          {score}
          <span className="unseen"> points</span>
        </Trans>
      </p>
    </div>
  );
}
