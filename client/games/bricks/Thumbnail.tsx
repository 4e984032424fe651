import type { ReactNode } from 'react';
import type { Loadout } from '../../../shared/games/bricks/kit.ts';
import { Icon } from '../../ui/Icon.tsx';
import { KIT_DISPLAY } from './art.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout: { kit } }: { loadout: Loadout }): ReactNode {
  return (
    <span className={styles.thumbnail}>
      <Icon outline={KIT_DISPLAY[kit].icon} /> {KIT_DISPLAY[kit].name}
    </span>
  );
}
