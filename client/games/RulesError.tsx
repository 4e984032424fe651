import type { ReactNode } from 'react';
import { failAt, type Result } from '../../shared/engine/result.ts';
import { errorText } from '../i18n/translate.ts';
import { ErrorText } from '../ui/ErrorText.tsx';

interface RulesErrorProps {
  checked: Result<unknown>;
  /** By each field's path in the rules, such as `classes.orc.health`. */
  labels: Record<string, string>;
}

/** Why custom rules are refused, with the field named as the editor labels it. */
export function RulesError({ checked, labels }: RulesErrorProps): ReactNode {
  if (checked.ok) return null;
  const { code, values: { place, cause } = {} } = checked.error;
  const label = typeof place === 'string' && labels[place];
  const { error } =
    label && typeof cause === 'object'
      ? failAt(label, { ok: false, error: { ...cause, code } })
      : checked;
  return <ErrorText message={errorText(error)} />;
}
