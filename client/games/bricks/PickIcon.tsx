import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { pickIcon } from './art.ts';

export function PickIcon({ name }: { name: string }): ReactNode {
  return <Icon outline={pickIcon(name)} />;
}
