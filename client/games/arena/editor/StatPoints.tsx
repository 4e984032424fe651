import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { pointsIn } from '../../../../shared/games/arena/loadout.ts';
import { STAT_POINTS, STATS, type Stats } from '../../../../shared/games/arena/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { STAT_ICONS } from '../art.ts';
import { STAT_NAMES } from '../names.ts';
import { STAT_HINTS } from '../text.ts';
import styles from './Editor.module.css';

const STEP_LABELS: Record<keyof Stats, { more: string; less: string }> = {
  vitality: { more: t`More vitality`, less: t`Less vitality` },
  might: { more: t`More might`, less: t`Less might` },
  agility: { more: t`More agility`, less: t`Less agility` },
};

interface StatPointsProps {
  stats: Stats;
  onChange: (stats: Stats) => void;
}

export function StatPoints({ stats, onChange }: StatPointsProps): ReactNode {
  const points = STAT_POINTS - pointsIn(stats);

  const stepper = (stat: keyof Stats, by: 1 | -1): ReactNode => {
    const isAllowed = by > 0 ? points > 0 : stats[stat] > 0;
    return (
      <Button
        className="square"
        aria-label={STEP_LABELS[stat][by > 0 ? 'more' : 'less']}
        aria-disabled={!isAllowed}
        onClick={() => {
          if (isAllowed) onChange({ ...stats, [stat]: stats[stat] + by });
        }}
      >
        {by > 0 ? '+' : '−'}
      </Button>
    );
  };

  return (
    <fieldset className={styles.stats}>
      <legend className="caption">
        {t`Stat points`} ·{' '}
        <span role="status" className={points === 0 ? '' : 'warning'}>
          {points > 0
            ? t({ message: `${points} left`, context: 'stat' })
            : t({
                message: 'lower one to raise another',
                comment: 'All points are spent: lower one stat to raise another.',
              })}
        </span>
      </legend>
      {STATS.map((stat) => (
        <div key={stat} className={styles.stat}>
          <p>
            <strong>
              <Icon outline={STAT_ICONS[stat]} /> {STAT_NAMES[stat]}
            </strong>
            <span className="muted">{STAT_HINTS[stat]}</span>
          </p>
          {stepper(stat, -1)}
          <output aria-label={STAT_NAMES[stat]}>
            {stats[stat]}
            <span className={styles.pips}>
              {Array.from({ length: STAT_POINTS }, (_, index) => (
                <i key={index} data-lit={index < stats[stat]} />
              ))}
            </span>
          </output>
          {stepper(stat, 1)}
        </div>
      ))}
    </fieldset>
  );
}
