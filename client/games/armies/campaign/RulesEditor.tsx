import '../../../ui/rules-editor.css';
import { useId, useState, type ReactNode } from 'react';
import { parseRules } from '../../../../shared/games/armies/campaign/parse-rules.ts';
import { STANDARD, type Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { asSentence, ErrorText } from '../../../ui/ErrorText.tsx';
import { Field } from '../../../ui/Field.tsx';
import type { RulesEditorProps } from '../../game-client.ts';
import { ItemRulesEditor } from '../ItemRulesEditor.tsx';

const NUMBERS = [
  { field: 'wins', label: 'Wins needed', digits: 2 },
  { field: 'turnSeconds', label: 'Turn seconds', digits: 4 },
  { field: 'startGold', label: 'Start gold', digits: 7 },
  { field: 'income', label: 'Income', digits: 7 },
  { field: 'purse', label: 'Purse limit', digits: 7 },
  { field: 'stalls', label: 'Market stalls', digits: 3 },
] as const;

type NumberRule = (typeof NUMBERS)[number];

/** The parser names only the first wrong field, so each is tried among standard numbers. */
function errorAt(field: NumberRule['field'], rules: Rules): string | null {
  const { items, bans } = rules;
  const checked = parseRules({ ...STANDARD, items, bans, [field]: rules[field] });
  const prefix = `${field}: `;
  if (checked.ok || !checked.error.message.startsWith(prefix)) return null;
  return asSentence(checked.error.message.slice(prefix.length));
}

const hasWrongNumber = (rules: Rules): boolean =>
  NUMBERS.some(({ field }) => errorAt(field, rules) !== null);

function RuleField(props: NumberRule & RulesEditorProps<Rules>): ReactNode {
  const { field, label, digits, rules, onChange } = props;
  const errorId = useId();
  const error = errorAt(field, rules);
  return (
    <div>
      <Field label={label}>
        <input
          // Keeps a surrounding form from being sent.
          ref={(input) => input?.setCustomValidity(error ?? '')}
          className="input"
          inputMode="numeric"
          placeholder="0"
          maxLength={digits}
          value={rules[field] || ''}
          aria-invalid={error !== null}
          aria-describedby={errorId}
          onChange={({ target: { value } }) => {
            if (/^\d*$/.test(value)) onChange({ ...rules, [field]: Number(value) });
          }}
        />
      </Field>
      <small id={errorId}>
        {error && (
          <span className="error" role="alert">
            {error}
          </span>
        )}
      </small>
    </div>
  );
}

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
        {NUMBERS.map((rule) => (
          <RuleField key={rule.field} {...rule} rules={rules} onChange={change} />
        ))}
      </div>
      <ErrorText message={checked.ok || hasWrongNumber(rules) ? null : checked.error.message} />
      <ItemRulesEditor rules={rules} onChange={change} />
    </>
  );
}
