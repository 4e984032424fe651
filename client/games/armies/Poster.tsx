import type { ReactNode } from 'react';
import { UnitPicture } from './figures/pictures.tsx';
import styles from './Poster.module.css';

/* eslint-disable lingui/no-unlocalized-strings -- The names only choose the looks. */
const UNITS = [
  { side: 0, name: 'Lark', items: ['crossbow'] },
  { side: 0, name: 'Rook', items: ['sword', 'shield'] },
  { side: 1, name: 'Pike', items: ['spear', 'helmet'] },
  { side: 1, name: 'Sage', items: ['wand'] },
] as const;
/* eslint-enable lingui/no-unlocalized-strings */

export function Poster(): ReactNode {
  return (
    <div className={styles.poster}>
      {UNITS.map((unit) => (
        <UnitPicture key={unit.name} unit={unit} side={unit.side} />
      ))}
    </div>
  );
}
