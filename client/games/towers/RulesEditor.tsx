import '../../ui/rules-editor.css';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CardCode } from '../../../shared/games/towers/cards.ts';
import {
  DECK_SIZE,
  EDITIONS,
  MAX_MANA,
  MAX_OVERTIME_SECONDS,
  MAX_SECONDS,
  MIN_SECONDS,
  overtimeSecondsOf,
  PRESETS,
  type Edition,
  type Rules,
} from '../../../shared/games/towers/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { NumberField } from '../../ui/Field.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { CardPicture } from './figures/pictures.tsx';
import { cardName, EDITION_NAMES } from './text.ts';

const NUMBERS = [
  { field: 'seconds', label: t`Seconds` },
  { field: 'startMana', label: t`Starting mana` },
] as const;

/** Worded for players, since the server's messages name API fields. */
function errorIn({ seconds, startMana, overtimeSeconds = 0, bans, cards }: Rules): string | null {
  if (seconds < MIN_SECONDS || seconds > MAX_SECONDS) {
    return t`A match lasts ${{ min: MIN_SECONDS }} to ${{ max: MAX_SECONDS }} seconds.`;
  }
  if (startMana > MAX_MANA) return t`Starting mana is at most ${{ max: MAX_MANA }}.`;
  if (overtimeSeconds > MAX_OVERTIME_SECONDS)
    return t`Overtime lasts at most ${{ max: MAX_OVERTIME_SECONDS }} seconds.`;
  return cards.length - bans.length < DECK_SIZE
    ? t`Leave ${{ count: DECK_SIZE }} cards for a deck.`
    : null;
}

export default function RulesEditor({ rules, onChange }: RulesEditorProps<Rules>): ReactNode {
  const { bans } = rules;

  const toggleBan = (code: CardCode): void =>
    onChange({
      ...rules,
      bans: bans.includes(code) ? bans.filter((each) => each !== code) : [...bans, code],
    });

  /** Also resets cards and towers, whose stats are balanced for one edition's combat rules. */
  const chooseEdition = (edition: Edition): void => {
    const { seconds, startMana } = rules;
    onChange({ ...PRESETS[edition], seconds, startMana, bans });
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
        {rules.edition === 'fair' && (
          <NumberField
            label={t`Overtime seconds`}
            value={overtimeSecondsOf(rules)}
            digits={2}
            onChange={(overtimeSeconds) => onChange({ ...rules, overtimeSeconds })}
          />
        )}
      </div>
      <ErrorText message={errorIn(rules)} />
      <div className="rule-bans" role="group" aria-labelledby="bans">
        <p id="bans" className="caption">
          {t`Banned cards`}
        </p>
        {rules.cards.map(({ code }) => (
          <Button key={code} aria-pressed={bans.includes(code)} onClick={() => toggleBan(code)}>
            <CardPicture code={code} />
            <span>{cardName(code)}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
