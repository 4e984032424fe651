import type { ReactNode } from 'react';
import { place, type Drawing } from '../../art/drawing.ts';
import { burst } from '../../art/effects.ts';
import { Picture } from '../../art/Picture.tsx';
import { drawTower } from './figures/buildings.ts';
import { drawCard } from './figures/card-art.ts';
import styles from './Poster.module.css';

const BATTLE: Drawing = [
  place({ x: -365, y: -8, scale: 0.9 }, drawTower({ seat: 0, place: 'main' })),
  place({ x: 365, y: -8, scale: 0.9 }, drawTower({ seat: 1, place: 'main' })),
  place({ x: -222 }, drawCard('6', 0, 'strike')),
  place({ x: 250, isMirrored: true }, drawCard('G', 1)),
  place({ x: 66, scale: 1.35, isMirrored: true }, drawCard('F', 1, 'flinch')),
  place({ x: -84, scale: 1.05 }, drawCard('1', 0, 'strike')),
  place({ x: 28, y: -62, scale: 0.9 }, burst()),
];

export function Poster(): ReactNode {
  return <Picture drawing={BATTLE} viewBox="-460 -215 920 225" className={styles.poster} />;
}
