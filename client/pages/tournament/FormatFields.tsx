import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FORMATS, type Format } from '../../../shared/protocol/tournament.ts';
import { allowsTopCut, capacityOf, FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import { formatNumber } from '../../i18n/format.ts';
import { translated } from '../../i18n/translate.ts';
import { Choice } from '../../ui/Choice.tsx';
import { NumberField, Select } from '../../ui/Field.tsx';
import { lengthProblem, type Choices } from './choices.ts';
import styles from './SettingsForm.module.css';

const FORMAT_ORDER = [...new Set<Format>(['continuous', 'swiss', ...FORMATS])];

const FORMAT_HINTS: Record<Format, string> = {
  continuous: t`Best for a casual night. There are no rounds: whoever is free plays again, until time is up. People can come late and take breaks.`,
  swiss: t`Everyone plays every round, against someone on the same score. Latecomers can still enter.`,
  single: t`Lose once and you are out. The shortest format.`,
  double: t`Lose twice and you are out.`,
  'round-robin': t`Everyone meets everyone. For small groups.`,
};

export const secondsText = (seconds: number): string =>
  seconds < 60 || seconds % 30
    ? t`${seconds} s`
    : t`${{ minutes: formatNumber(seconds / 60) }} min`;

/** Adds the current value to the options, since the API accepts values that are not listed. */
export const including = (value: number, options: number[]): number[] =>
  [...new Set([...options, value])].sort((a, b) => a - b);

export interface FieldsProps {
  chosen: Choices;
  choose: (changes: Partial<Choices>) => void;
}

/** The format, and the settings that decide how long it takes. */
export function FormatFields({ chosen, choose }: FieldsProps): ReactNode {
  const { format } = chosen;
  return (
    <>
      <div className={styles.formats}>
        <Choice
          legend={t({ message: 'Format', context: 'tournament' })}
          options={FORMAT_ORDER}
          value={format}
          labelOf={(each) => translated(FORMAT_NAMES[each])}
          onChange={(each) => choose({ format: each })}
        />
      </div>
      <p className="muted">
        {FORMAT_HINTS[format]} {t`Up to ${{ count: capacityOf(format) }} entrants.`}
      </p>
      <div className={styles.shortFields}>
        {format === 'continuous' && (
          <NumberField
            label={t`Minutes of play`}
            digits={3}
            value={chosen.minutes ?? 0}
            error={lengthProblem(chosen.minutes)}
            onChange={(minutes) => choose({ minutes })}
          />
        )}
        {format === 'swiss' && (
          <Select
            label={t({ message: 'Rounds', context: 'tournament' })}
            options={[null, ...including(chosen.rounds ?? 2, [2, 3, 4, 5, 6, 7, 8, 9, 10])]}
            value={chosen.rounds}
            labelOf={(rounds) =>
              rounds ? plural(rounds, { one: '# round', other: '# rounds' }) : t`Automatic`
            }
            onChange={(rounds) => choose({ rounds })}
          />
        )}
        <Select
          label={t`Time to build`}
          options={including(chosen.prepareSeconds, [30, 60, 90, 120, 180, 300, 600])}
          value={chosen.prepareSeconds}
          labelOf={secondsText}
          onChange={(prepareSeconds) => choose({ prepareSeconds })}
        />
        {allowsTopCut(format) && (
          <Select
            label={t`Then a knockout`}
            options={including(chosen.topCut, [0, 2, 4, 8, 16])}
            value={chosen.topCut}
            labelOf={(size) =>
              size ? t`For the top ${size}` : t({ message: 'None', context: 'top cut' })
            }
            onChange={(topCut) => choose({ topCut })}
          />
        )}
      </div>
    </>
  );
}
