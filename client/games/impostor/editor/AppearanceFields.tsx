import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  COLOURS,
  HATS,
  MAX_NAME_LENGTH,
  type Look,
} from '../../../../shared/games/impostor/plan.ts';
import { Field, Select } from '../../../ui/Field.tsx';
import { COLOUR_NAMES, HAT_NAMES } from '../names.ts';
import styles from './AppearanceFields.module.css';

interface AppearanceFieldsProps {
  look: Look;
  onRename: (name: string) => void;
  onChange: (change: Partial<Look>) => void;
}

export function AppearanceFields({ look, onRename, onChange }: AppearanceFieldsProps): ReactNode {
  return (
    <div className={styles.fields}>
      <Field label={t({ message: 'Name', context: 'person' })}>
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
        label={t`Colour`}
        options={COLOURS}
        value={look.colour}
        labelOf={(colour) => COLOUR_NAMES[colour]}
        onChange={(colour) => onChange({ colour })}
      />
      <Select
        label={t`Hat`}
        options={HATS}
        value={look.hat}
        labelOf={(hat) => HAT_NAMES[hat]}
        onChange={(hat) => onChange({ hat })}
      />
    </div>
  );
}
