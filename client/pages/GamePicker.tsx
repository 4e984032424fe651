import type { ReactNode } from 'react';
import { gameEntries } from '../games/registry.ts';
import { Icon } from '../ui/Icon.tsx';
import styles from './GamePicker.module.css';

interface GamePickerProps {
  value: string;
  onChange: (id: string) => void;
}

export function GamePicker({ value, onChange }: GamePickerProps): ReactNode {
  return (
    <div className={styles.picker} role="group" aria-label="Game">
      {gameEntries.map(({ id, name, icon }) => (
        <button
          key={id}
          type="button"
          className="button"
          aria-pressed={id === value}
          onClick={() => onChange(id)}
        >
          <Icon outline={icon} />
          {name}
        </button>
      ))}
    </div>
  );
}
