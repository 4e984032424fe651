import type { ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import { titleOf } from '../text.ts';
import { Combatant, RangeRings } from './Combatant.tsx';
import { AttackLabels, Missiles } from './Effects.tsx';
import { cameraOn, SIDE } from './geometry.ts';
import { Floor, Wall } from './Room.tsx';
import styles from './Field.module.css';

interface FieldProps {
  setup: Setup;
  view: View;
  /** The latest view whose attacks have landed. */
  landed: View;
}

export function Field({ setup, view, landed }: FieldProps): ReactNode {
  const places = SEATS.map(
    (seat) => `${titleOf(setup.fighters[seat])} at ${view.cells[seat].join(', ')}`,
  );
  return (
    <svg
      className={styles.field}
      data-part="arena-field"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      role="img"
      aria-label={`Room with ${places.join(' and ')}`}
    >
      <g className={styles.camera} style={cameraOn(view.cells)}>
        <Floor />
        {SEATS.map((seat) => (
          <RangeRings key={seat} seat={seat} setup={setup} view={view} />
        ))}
        <Wall />
        {SEATS.map((seat) => (
          <Combatant key={seat} seat={seat} setup={setup} view={view} landed={landed} />
        ))}
        <Missiles setup={setup} view={view} />
        <AttackLabels setup={setup} view={landed} />
      </g>
    </svg>
  );
}
