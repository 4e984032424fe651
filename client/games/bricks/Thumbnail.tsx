import './pictures.css';
import type { ReactNode } from 'react';
import type { Loadout } from '../../../shared/games/bricks/kit.ts';
import { Icon } from '../../ui/Icon.tsx';
import { KIT_LOOKS } from './art.ts';

export function Thumbnail({ loadout: { kit } }: { loadout: Loadout }): ReactNode {
  return (
    <span className="bricks-thumbnail">
      <Icon outline={KIT_LOOKS[kit].icon} /> {KIT_LOOKS[kit].name}
    </span>
  );
}
