import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PlayerTurn } from './PlayerTurn.tsx';
import { SpectatorTurn } from './SpectatorTurn.tsx';
import type { TurnProps } from './turn-props.ts';
import layout from './layout.module.css';

/** The market between two battles. Key it by the turn's number. */
export function TurnScreen(props: TurnProps): ReactNode {
  const { turn, turnControls, mySeat } = props;
  return (
    <section
      className={layout.frame}
      aria-label={t`Before battle ${{ battle: turn.number }}`}
      data-part="turn"
      data-turn={turn.number}
    >
      {turnControls && mySeat !== null ? (
        <PlayerTurn {...props} seat={mySeat} />
      ) : (
        <SpectatorTurn {...props} />
      )}
    </section>
  );
}
