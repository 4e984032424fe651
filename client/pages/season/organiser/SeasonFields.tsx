import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { MAX_TITLE_LENGTH } from '../../../../shared/protocol/limits.ts';
import type { Season } from '../../../../shared/protocol/season.ts';
import { Field, Select } from '../../../ui/Field.tsx';
import { including } from '../../tournament/FormatFields.tsx';
import styles from '../../tournament/SettingsForm.module.css';

export type SeasonChoices = Pick<Season, 'name' | 'counted'>;

const COUNTS = [...Array.from({ length: 20 }, (_, index) => index + 1), 25, 30, 40];

function countedLabel(counted: number | null): string {
  if (counted === null) return t`Every night`;
  return counted === 1
    ? t`Each member's best night`
    : t`Each member's best ${{ count: counted }} nights`;
}

interface SeasonFieldsProps {
  chosen: SeasonChoices;
  onChange: (chosen: SeasonChoices) => void;
  /** For an organiser who has no player yet. */
  nameField?: ReactNode;
}

export function SeasonFields({ chosen, onChange, nameField }: SeasonFieldsProps): ReactNode {
  return (
    <div className={styles.fields}>
      {nameField}
      <Field label={t`Name of the season`}>
        <input
          className="input"
          dir="auto"
          required
          maxLength={MAX_TITLE_LENGTH}
          placeholder={t({ message: 'Spring league', comment: 'An example name of a season.' })}
          value={chosen.name}
          onChange={({ target }) => onChange({ ...chosen, name: target.value })}
        />
      </Field>
      <div>
        <Select
          label={t`Nights that count`}
          options={[null, ...including(chosen.counted ?? 1, COUNTS)]}
          value={chosen.counted}
          labelOf={countedLabel}
          onChange={(counted) => onChange({ ...chosen, counted })}
        />
        <small className="muted">{t`If only the best few count, a missed week can be made up.`}</small>
      </div>
    </div>
  );
}
