import '../../ui/rules-editor.css';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/impostor/parse-rules.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';
import { ROLES, type Role } from '../../../shared/games/impostor/tasks.ts';
import { NumberField } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { RulesError } from '../RulesError.tsx';

const NUMBERS = ['cycles', 'killRange', 'crewStep', 'impostorStep'] as const;

const LABELS = {
  cycles: t`Cycles`,
  killRange: t`Kill range`,
  crewStep: t`Crewmate’s step`,
  impostorStep: t`Impostor’s step`,
  'stations.Rotator.points': t`Rotator’s points`,
  'stations.Decoder.points': t`Decoder’s points`,
  'stations.Invertor.points': t`Invertor’s points`,
};

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const { stations } = rules;
  const setPoints = (role: Role, points: number): void =>
    onChange({ ...rules, stations: { ...stations, [role]: { ...stations[role], points } } });
  return (
    <>
      <div className="rule-limits">
        {NUMBERS.map((field) => (
          <NumberField
            digits={2}
            key={field}
            label={LABELS[field]}
            value={rules[field]}
            onChange={(value) => onChange({ ...rules, [field]: value })}
          />
        ))}
        {ROLES.map((role) => (
          <NumberField
            digits={2}
            key={role}
            label={LABELS[`stations.${role}.points`]}
            value={stations[role].points}
            onChange={(points) => setPoints(role, points)}
          />
        ))}
      </div>
      <RulesError checked={parseRules(rules)} labels={LABELS} />
    </>
  );
}
