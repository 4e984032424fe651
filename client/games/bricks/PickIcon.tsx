import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { KIT_DISPLAY } from './art.ts';

export function PickIcon({ name }: { name: string }): ReactNode {
  return <Icon outline={KIT_DISPLAY[name === 'reach' ? 'reach' : 'ammo'].icon} />;
}
