import type { ReactNode } from 'react';
import { CLASSES, TEMPERAMENTS } from '../../../shared/games/arena/rules.ts';
import { Icon } from '../../ui/Icon.tsx';
import { TEMPERAMENT_ICONS } from './art.ts';
import { HeadIcon } from './figures/pictures.tsx';

export function PickIcon({ name }: { name: string }): ReactNode {
  const fighterClass = CLASSES.find((each) => each === name);
  if (fighterClass) return <HeadIcon of={fighterClass} />;
  const temperament = TEMPERAMENTS.find((each) => each === name);
  return temperament && <Icon outline={TEMPERAMENT_ICONS[temperament]} />;
}
