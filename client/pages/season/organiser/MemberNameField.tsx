import type { ReactNode } from 'react';
import { MAX_PLAYER_NAME_LENGTH } from '../../../../shared/protocol/limits.ts';
import { Field } from '../../../ui/Field.tsx';

interface MemberNameFieldProps {
  label: string;
  name: string;
  onChange: (name: string) => void;
}

export function MemberNameField({ label, name, onChange }: MemberNameFieldProps): ReactNode {
  return (
    <Field label={label}>
      <input
        className="input"
        dir="auto"
        required
        maxLength={MAX_PLAYER_NAME_LENGTH}
        value={name}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
