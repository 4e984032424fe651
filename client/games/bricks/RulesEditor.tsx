import '../../ui/rules-editor.css';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/bricks/parse-rules.ts';
import { STANDARD, type Rules } from '../../../shared/games/bricks/rules.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { NumberField, Select } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { timeText } from './text.ts';

const RACE_TICKS = [250, 500, 1000, 1500, 2500, 5000];
const SPEEDS = { slow: [50, 65, 80], standard: STANDARD.speeds, fast: [110, 135, 160] };
const SPEED_NAMES = ['slow', 'standard', 'fast'] as const;

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const checked = parseRules(rules);
  return (
    <>
      <div className="rule-limits">
        <Select
          label="Race length"
          options={[...new Set([...RACE_TICKS, rules.raceTicks])]}
          value={rules.raceTicks}
          labelOf={timeText}
          onChange={(raceTicks) => onChange({ ...rules, raceTicks })}
        />
        <NumberField
          label="Lives"
          value={rules.lives}
          digits={1}
          onChange={(lives) => onChange({ ...rules, lives })}
        />
      </div>
      <Choice
        legend="Ball speed"
        options={SPEED_NAMES}
        value={SPEED_NAMES.find((name) => SPEEDS[name][0] === rules.speeds[0]) ?? 'standard'}
        onChange={(name) => onChange({ ...rules, speeds: SPEEDS[name] })}
      />
      <ErrorText message={checked.ok ? null : checked.error.message} />
    </>
  );
}
