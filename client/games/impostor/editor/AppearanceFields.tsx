import type { ReactNode } from 'react';
import {
  COLOURS,
  HATS,
  MAX_NAME_LENGTH,
  type Look,
} from '../../../../shared/games/impostor/plan.ts';
import { Field, Select } from '../../../ui/Field.tsx';
import { capitalised } from '../../../ui/text.ts';
import styles from './AppearanceFields.module.css';

interface AppearanceFieldsProps {
  look: Look;
  onRename: (name: string) => void;
  onChange: (change: Partial<Look>) => void;
}

export function AppearanceFields({ look, onRename, onChange }: AppearanceFieldsProps): ReactNode {
  return (
    <div className={styles.fields}>
      <Field label="Name">
        <input
          className="input"
          dir="auto"
          autoComplete="off"
          value={look.name}
          // Not `maxLength`, which counts an emoji twice.
          onChange={({ target }) =>
            onRename(Array.from(target.value).slice(0, MAX_NAME_LENGTH).join(''))
          }
        />
      </Field>
      <Select
        label="Colour"
        options={COLOURS}
        value={look.colour}
        labelOf={capitalised}
        onChange={(colour) => onChange({ colour })}
      />
      <Select
        label="Hat"
        options={HATS}
        value={look.hat}
        labelOf={capitalised}
        onChange={(hat) => onChange({ hat })}
      />
    </div>
  );
}
