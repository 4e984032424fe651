import clash from 'game-icon:sword-clash';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { FIGURES } from './art.ts';
import styles from './Poster.module.css';

export function Poster(): ReactNode {
  return (
    <div className={styles.poster} aria-hidden="true">
      <span data-side="0">
        <Icon outline={FIGURES.magician} />
        <Icon outline={FIGURES.warrior} />
      </span>
      <Icon outline={clash} />
      <span data-side="1">
        <Icon outline={FIGURES.orc} />
      </span>
    </div>
  );
}
