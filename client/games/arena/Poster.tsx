import type { ReactNode } from 'react';
import { FighterPicture } from './figures/pictures.tsx';
import styles from './Poster.module.css';

export function Poster(): ReactNode {
  return (
    <div className={styles.poster} aria-hidden="true">
      <span data-side="0">
        <FighterPicture of="magician" />
        <FighterPicture of="warrior" pose="strike" />
      </span>
      <span data-side="1">
        <FighterPicture of="orc" />
      </span>
    </div>
  );
}
