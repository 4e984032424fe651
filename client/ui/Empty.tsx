import './empty.css';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

/** Stands where a list has nothing to show. */
export function Empty({ icon, text }: { icon: string; text: string }): ReactNode {
  return (
    <p className="empty muted">
      <Icon outline={icon} />
      {text}
    </p>
  );
}
