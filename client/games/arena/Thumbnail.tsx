import type { ReactNode } from 'react';
import type { Loadout } from '../../../shared/games/arena/loadout.ts';
import { STATS } from '../../../shared/games/arena/rules.ts';
import { Icon } from '../../ui/Icon.tsx';
import { STAT_ICONS } from './art.ts';
import { HeadIcon } from './figures/pictures.tsx';
import { STAT_NAMES, titleOf } from './names.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout }: { loadout: Loadout }): ReactNode {
  const { stats } = loadout;
  return (
    <span className={styles.thumbnail}>
      <span>
        <HeadIcon of={loadout.class} /> {titleOf(loadout)}
      </span>
      {stats &&
        STATS.map((stat) => (
          <span key={stat} role="img" aria-label={`${STAT_NAMES[stat]} ${stats[stat]}`}>
            <Icon outline={STAT_ICONS[stat]} /> {stats[stat]}
          </span>
        ))}
    </span>
  );
}
