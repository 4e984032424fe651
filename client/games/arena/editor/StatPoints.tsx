import type { ReactNode } from 'react';
import { pointsIn } from '../../../../shared/games/arena/loadout.ts';
import { STAT_POINTS, STATS, type Stats } from '../../../../shared/games/arena/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { capitalised } from '../../../ui/text.ts';
import { STAT_ICONS } from '../art.ts';
import { STAT_HINTS } from '../text.ts';
import styles from './Editor.module.css';

interface StatPointsProps {
  stats: Stats;
  onChange: (stats: Stats) => void;
}

export function StatPoints({ stats, onChange }: StatPointsProps): ReactNode {
  const left = STAT_POINTS - pointsIn(stats);

  const stepper = (stat: keyof Stats, by: 1 | -1): ReactNode => {
    const isAllowed = by > 0 ? left > 0 : stats[stat] > 0;
    return (
      <Button
        className="square"
        aria-label={`${by > 0 ? 'More' : 'Less'} ${stat}`}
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
        Stat points ·{' '}
        <span role="status" className={left === 0 ? '' : 'warning'}>
          {left > 0 ? `${left} left` : 'lower one to raise another'}
        </span>
      </legend>
      {STATS.map((stat) => (
        <div key={stat} className={styles.stat}>
          <p>
            <strong>
              <Icon outline={STAT_ICONS[stat]} /> {capitalised(stat)}
            </strong>
            <span className="muted">{STAT_HINTS[stat]}</span>
          </p>
          {stepper(stat, -1)}
          <output aria-label={capitalised(stat)}>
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
