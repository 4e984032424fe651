import '../../../ui/rules-editor.css';
import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { parseRules } from '../../../../shared/games/armies/campaign/parse-rules.ts';
import { STANDARD, type Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { errorText } from '../../../i18n/translate.ts';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { NumberField } from '../../../ui/Field.tsx';
import type { RulesEditorProps } from '../../game-client.ts';
import { ItemRulesEditor } from '../ItemRulesEditor.tsx';

const NUMBERS = [
  { field: 'wins', label: t`Wins needed`, digits: 2 },
  { field: 'turnSeconds', label: t`Turn seconds`, digits: 4 },
  { field: 'startGold', label: t`Start gold`, digits: 7 },
  { field: 'income', label: t`Income`, digits: 7 },
  { field: 'purse', label: t`Purse limit`, digits: 7 },
  { field: 'stalls', label: t`Market stalls`, digits: 3 },
] as const;

/** The parser names only the first wrong field, so each is tried among standard numbers. */
function errorAt(field: (typeof NUMBERS)[number]['field'], rules: Rules): string | null {
  const { items, bans } = rules;
  const checked = parseRules({ ...STANDARD, items, bans, [field]: rules[field] });
  if (checked.ok) return null;
  const { place, cause } = checked.error.values ?? {};
  return place === field && typeof cause === 'object' ? errorText(cause) : null;
}

const hasWrongNumber = (rules: Rules): boolean =>
  NUMBERS.some(({ field }) => errorAt(field, rules) !== null);

/** Rules with a wrong number stay in the editor, so that no page describes or sends them. */
export default function RulesEditor(props: RulesEditorProps<Rules>): ReactNode {
  const [refused, setRefused] = useState<Rules | null>(null);
  const rules = refused ?? props.rules;
  const checked = parseRules(rules);

  function change(changed: Rules): void {
    const isRefused = hasWrongNumber(changed);
    setRefused(isRefused ? changed : null);
    if (!isRefused) props.onChange(changed);
  }

  return (
    <>
      <div className="rule-limits">
        {NUMBERS.map(({ field, ...shown }) => (
          <NumberField
            key={field}
            {...shown}
            value={rules[field]}
            error={errorAt(field, rules)}
            onChange={(value) => change({ ...rules, [field]: value })}
          />
        ))}
      </div>
      <ErrorText message={checked.ok || hasWrongNumber(rules) ? null : errorText(checked.error)} />
      <ItemRulesEditor rules={rules} onChange={change} />
    </>
  );
}
