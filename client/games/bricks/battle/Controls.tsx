import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { isWaiting, type Board } from '../../../../shared/games/bricks/board.ts';
import { Button } from '../../../ui/Button.tsx';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import { KIT_DISPLAY } from '../art.ts';
import type { InputState } from '../motion/input-state.ts';
import styles from './Controls.module.css';

// eslint-disable-next-line lingui/no-unlocalized-strings -- The same key in every language.
const SHOOT_KEY = 'E';

/** Acts on pointer down, since browsers send no click while another finger is steering. */
const trigger = (act: () => void): ComponentProps<'button'> => ({
  onPointerDown: act,
  // A click from the keyboard or a screen reader.
  onClick: ({ detail }) => detail === 0 && act(),
});

interface ControlsProps {
  /** Null while the game is paused. */
  inputState: InputState | null;
  board: Board;
}

export function Controls({ inputState, board }: ControlsProps): ReactNode {
  const canLaunch = inputState !== null && isWaiting(board);
  return (
    <>
      <p className={clsx('muted', styles.touchPad)}>
        <Glyph name="left" />
        <span className={styles.touchHint}>{t`Drag here to steer`}</span>
        <span className={styles.keyboardHint}>{t`Mouse, arrows or A and D`}</span>
        <Glyph name="right" />
      </p>
      <div className={styles.buttons}>
        <Button
          className={canLaunch ? 'primary' : undefined}
          aria-disabled={!canLaunch}
          {...trigger(() => inputState?.launch())}
        >
          {t`Launch`} <kbd aria-hidden="true">{t({ message: 'Space', context: 'key' })}</kbd>
        </Button>
        <Button
          aria-disabled={!inputState || board.phase !== 'playing' || board.shots === 0}
          {...trigger(() => inputState?.shoot())}
        >
          <Icon outline={KIT_DISPLAY.ammo.icon} /> {t`Shoot`}{' '}
          <kbd aria-hidden="true" translate="no">
            {SHOOT_KEY}
          </kbd>
        </Button>
      </div>
    </>
  );
}
