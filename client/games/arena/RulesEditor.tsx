import '../../ui/rules-editor.css';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { parseRules } from '../../../shared/games/arena/parse-rules.ts';
import {
  CLASSES,
  EDITIONS,
  PRESETS,
  type ClassNumbers,
  type Edition,
  type Rules,
} from '../../../shared/games/arena/rules.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { RulesError } from '../RulesError.tsx';
import { CLASS_NAMES, EDITION_NAMES } from './names.ts';
import styles from './RulesEditor.module.css';

const STATS = {
  health: t`Health`,
  melee: t`Melee`,
  'missile.damage': t`Missile`,
  'missile.range': t`Range`,
};

const LABELS = {
  rounds: t`Round limit`,
  ...Object.fromEntries(
    CLASSES.flatMap((each) =>
      Object.entries(STATS).map(([path, label]): [string, string] => [
        `classes.${each}.${path}`,
        `${CLASS_NAMES[each]} · ${label}`,
      ]),
    ),
  ),
};

const numberField = (
  label: string,
  value: number,
  onChange: (value: number) => void,
): ReactNode => <NumberField label={label} value={value} digits={4} onChange={onChange} />;

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  /** Resets the class stats, since each edition's are balanced for its own combat rules. */
  const chooseEdition = (edition: Edition): void => {
    if (edition !== rules.edition) onChange({ ...PRESETS[edition], rounds: rules.rounds });
  };

  return (
    <>
      <Choice
        legend={t`Edition`}
        options={EDITIONS}
        labelOf={(each) => EDITION_NAMES[each]}
        value={rules.edition}
        onChange={chooseEdition}
      />
      {numberField(LABELS.rounds, rules.rounds, (rounds) => onChange({ ...rules, rounds }))}
      {CLASSES.map((each) => {
        const numbers = rules.classes[each];
        const { missile } = numbers;
        const change = (changes: Partial<ClassNumbers>): void =>
          onChange({ ...rules, classes: { ...rules.classes, [each]: { ...numbers, ...changes } } });
        return (
          <fieldset key={each} className={styles.classNumbers}>
            <legend>{CLASS_NAMES[each]}</legend>
            {numberField(STATS.health, numbers.health, (health) => change({ health }))}
            {numberField(STATS.melee, numbers.melee, (melee) => change({ melee }))}
            {missile &&
              numberField(STATS['missile.damage'], missile.damage, (damage) =>
                change({ missile: { ...missile, damage } }),
              )}
            {missile &&
              numberField(STATS['missile.range'], missile.range, (range) =>
                change({ missile: { ...missile, range } }),
              )}
          </fieldset>
        );
      })}
      <RulesError checked={parseRules(rules)} labels={LABELS} />
    </>
  );
}
