import type { ComponentProps, ReactNode } from 'react';
import { isWaiting, type Board } from '../../../../shared/games/bricks/board.ts';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import { KIT_LOOKS } from '../art.ts';
import type { Intent } from '../motion/intent.ts';

/** Acts on the press itself, since no click comes while another finger is steering. */
const trigger = (act: () => void): ComponentProps<'button'> => ({
  onPointerDown: act,
  // A click that no pointer made.
  onClick: ({ detail }) => detail === 0 && act(),
});

interface ControlsProps {
  /** Null while the game is paused. */
  intent: Intent | null;
  board: Board;
}

export function Controls({ intent, board }: ControlsProps): ReactNode {
  const canLaunch = intent !== null && isWaiting(board);
  return (
    <>
      <p className="bricks-pad muted">
        <Glyph name="left" />
        <span className="bricks-by-touch">Drag here to steer</span>
        <span className="bricks-by-keys">Mouse, arrows or A and D</span>
        <Glyph name="right" />
      </p>
      <div className="bricks-buttons">
        <button
          type="button"
          className={canLaunch ? 'button primary' : 'button'}
          aria-disabled={!canLaunch}
          {...trigger(() => intent?.launch())}
        >
          Launch <kbd aria-hidden="true">Space</kbd>
        </button>
        <button
          type="button"
          className="button"
          aria-disabled={!intent || board.phase !== 'playing' || board.shots === 0}
          {...trigger(() => intent?.shoot())}
        >
          <Icon outline={KIT_LOOKS.ammo.icon} /> Shoot <kbd aria-hidden="true">E</kbd>
        </button>
      </div>
    </>
  );
}
