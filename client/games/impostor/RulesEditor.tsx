import '../../ui/rules-editor.css';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/impostor/parse-rules.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';
import { ROLES, type Role } from '../../../shared/games/impostor/tasks.ts';
import { errorText } from '../../i18n/translate.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { NumberField } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';

const NUMBERS = [
  { field: 'cycles', label: t`Cycles` },
  { field: 'killRange', label: t`Kill range` },
  { field: 'crewStep', label: t`Crewmate’s step` },
  { field: 'impostorStep', label: t`Impostor’s step` },
] as const;

const POINTS_LABELS: Record<Role, string> = {
  Rotator: t`Rotator’s points`,
  Decoder: t`Decoder’s points`,
  Invertor: t`Invertor’s points`,
};

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const checked = parseRules(rules);
  const { stations } = rules;
  const setPoints = (role: Role, points: number): void =>
    onChange({ ...rules, stations: { ...stations, [role]: { ...stations[role], points } } });
  return (
    <>
      <div className="rule-limits">
        {NUMBERS.map(({ field, label }) => (
          <NumberField
            digits={2}
            key={field}
            label={label}
            value={rules[field]}
            onChange={(value) => onChange({ ...rules, [field]: value })}
          />
        ))}
        {ROLES.map((role) => (
          <NumberField
            digits={2}
            key={role}
            label={POINTS_LABELS[role]}
            value={stations[role].points}
            onChange={(points) => setPoints(role, points)}
          />
        ))}
      </div>
      <ErrorText message={checked.ok ? null : errorText(checked.error)} />
    </>
  );
}
