import '../../ui/rules-editor.css';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/bricks/parse-rules.ts';
import { STANDARD, type Rules } from '../../../shared/games/bricks/rules.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField, Select } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { RulesError } from '../RulesError.tsx';
import { timeText } from './text.ts';

const RACE_TICKS = [250, 500, 1000, 1500, 2500, 5000];
const SPEEDS = { slow: [50, 65, 80], standard: STANDARD.speeds, fast: [110, 135, 160] };
const SPEED_NAMES = ['slow', 'standard', 'fast'] as const;
const SPEED_LABELS = {
  slow: t({ message: 'Slow', context: 'speed' }),
  standard: t({ message: 'Standard', context: 'speed' }),
  fast: t({ message: 'Fast', context: 'speed' }),
};
const LABELS = { lives: t`Lives` };

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  return (
    <>
      <div className="rule-limits">
        <Select
          label={t`Race length`}
          options={[...new Set([...RACE_TICKS, rules.raceTicks])]}
          value={rules.raceTicks}
          labelOf={timeText}
          onChange={(raceTicks) => onChange({ ...rules, raceTicks })}
        />
        <NumberField
          label={LABELS.lives}
          value={rules.lives}
          digits={1}
          onChange={(lives) => onChange({ ...rules, lives })}
        />
      </div>
      <Choice
        legend={t`Ball speed`}
        options={SPEED_NAMES}
        labelOf={(name) => SPEED_LABELS[name]}
        value={SPEED_NAMES.find((name) => SPEEDS[name][0] === rules.speeds[0]) ?? 'standard'}
        onChange={(name) => onChange({ ...rules, speeds: SPEEDS[name] })}
      />
      <RulesError checked={parseRules(rules)} labels={LABELS} />
    </>
  );
}
