import '../../ui/rules-editor.css';
import type { ReactNode } from 'react';
import type { CardCode } from '../../../shared/games/towers/cards.ts';
import { parseRules } from '../../../shared/games/towers/parse-rules.ts';
import { EDITIONS, PRESETS, type Edition, type Rules } from '../../../shared/games/towers/rules.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { NumberField } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { LOOKS } from './art.ts';

const NUMBERS = [
  { field: 'seconds', label: 'Seconds' },
  { field: 'startMana', label: 'Starting mana' },
] as const;

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const checked = parseRules(rules);
  const { bans } = rules;

  const toggleBan = (code: CardCode): void =>
    onChange({
      ...rules,
      bans: bans.includes(code) ? bans.filter((each) => each !== code) : [...bans, code],
    });

  /** An edition's numbers make sense only with its own way of fighting. */
  const chooseEdition = (edition: Edition): void => {
    const { cards, towers } = PRESETS[edition];
    onChange({ ...rules, edition, cards, towers });
  };

  return (
    <>
      <Choice legend="Edition" options={EDITIONS} value={rules.edition} onChange={chooseEdition} />
      <div className="rule-limits">
        {NUMBERS.map(({ field, label }) => (
          <NumberField
            key={field}
            label={label}
            value={rules[field]}
            digits={3}
            onChange={(value) => onChange({ ...rules, [field]: value })}
          />
        ))}
      </div>
      <ErrorText message={checked.ok ? null : checked.error.message} />
      <div className="rule-bans" role="group" aria-labelledby="bans">
        <p id="bans" className="caption">
          Banned cards
        </p>
        {rules.cards.map(({ code }) => (
          <button
            key={code}
            type="button"
            className="button"
            aria-pressed={bans.includes(code)}
            onClick={() => toggleBan(code)}
          >
            <Icon outline={LOOKS[code].figure} />
            <span className="clip">{LOOKS[code].name}</span>
          </button>
        ))}
      </div>
    </>
  );
}
