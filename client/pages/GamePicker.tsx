import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { gameEntries } from '../games/registry.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import styles from './GamePicker.module.css';

interface GamePickerProps {
  value: string;
  onChange: (id: string) => void;
}

export function GamePicker({ value, onChange }: GamePickerProps): ReactNode {
  return (
    <div className={styles.picker} role="group" aria-label={t`Game`}>
      {gameEntries.map(({ id, name, icon }) => (
        <Button key={id} aria-pressed={id === value} onClick={() => onChange(id)}>
          <Icon outline={icon} />
          {name}
        </Button>
      ))}
    </div>
  );
}
