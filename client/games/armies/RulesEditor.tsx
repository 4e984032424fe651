import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/armies/parse-rules.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { errorText } from '../../i18n/translate.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Field } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { ItemRulesEditor } from './ItemRulesEditor.tsx';
import '../../ui/rules-editor.css';

const LIMITS = [
  { field: 'budget', label: t`Budget` },
  { field: 'maxCopies', label: t`Copies of an item` },
] as const;

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const checked = parseRules(rules);
  return (
    <>
      <div className="rule-limits">
        {LIMITS.map(({ field, label }) => (
          <Field key={field} label={label}>
            <input
              className="input"
              inputMode="numeric"
              placeholder={t`No limit`}
              maxLength={7}
              value={rules[field] ?? ''}
              onChange={({ target: { value } }) => {
                if (/^\d*$/.test(value))
                  onChange({ ...rules, [field]: value === '' ? null : Number(value) });
              }}
            />
          </Field>
        ))}
      </div>
      <ErrorText message={checked.ok ? null : errorText(checked.error)} />
      <ItemRulesEditor rules={rules} onChange={onChange} />
    </>
  );
}
