import '../../../ui/rules-editor.css';
import type { ReactNode } from 'react';
import { parseRules } from '../../../../shared/games/armies/campaign/parse-rules.ts';
import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { NumberField } from '../../../ui/Field.tsx';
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

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const checked = parseRules(rules);
  return (
    <>
      <div className="rule-limits">
        {NUMBERS.map(({ field, ...shown }) => (
          <NumberField
            key={field}
            {...shown}
            value={rules[field]}
            onChange={(value) => onChange({ ...rules, [field]: value })}
          />
        ))}
      </div>
      <ErrorText message={checked.ok ? null : checked.error.message} />
      <ItemRulesEditor rules={rules} onChange={onChange} />
    </>
  );
}
