import type { ReactNode } from 'react';
import { DEFAULT_LOOKS } from '../../../shared/games/impostor/plan.ts';
import { CREW_SIZE } from '../../../shared/games/impostor/rules.ts';
import { ROLES } from '../../../shared/games/impostor/tasks.ts';
import { Portrait } from './field/Figure.tsx';
import styles from './Poster.module.css';

export function Poster(): ReactNode {
  return (
    <div className={styles.poster} aria-hidden="true">
      {DEFAULT_LOOKS.map((look, index) => (
        <Portrait
          key={index}
          character={index < CREW_SIZE ? { ...look, role: ROLES[index % ROLES.length] } : look}
        />
      ))}
    </div>
  );
}
