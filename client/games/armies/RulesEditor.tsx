import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/armies/parse-rules.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { Field } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { RulesError } from '../RulesError.tsx';
import { ItemRulesEditor } from './ItemRulesEditor.tsx';
import '../../ui/rules-editor.css';

const LIMITS = ['budget', 'maxCopies'] as const;
const LABELS = { budget: t`Budget`, maxCopies: t`Copies of an item` };

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  return (
    <>
      <div className="rule-limits">
        {LIMITS.map((field) => (
          <Field key={field} label={LABELS[field]}>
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
      <RulesError checked={parseRules(rules)} labels={LABELS} />
      <ItemRulesEditor rules={rules} onChange={onChange} />
    </>
  );
}
