import type { ReactNode } from 'react';
import { ROLES } from '../../../shared/games/impostor/tasks.ts';
import { Icon } from '../../ui/Icon.tsx';
import { EMBLEMS } from './art.ts';

export function PickIcon({ name }: { name: string }): ReactNode {
  return <Icon outline={EMBLEMS[ROLES.find((role) => role === name) ?? ROLES[0]]} />;
}
