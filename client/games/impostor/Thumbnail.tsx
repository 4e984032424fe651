import type { ReactNode } from 'react';
import { charactersOf, type Plan } from '../../../shared/games/impostor/plan.ts';
import { BoardSvg } from './field/BoardSvg.tsx';
import { Portrait } from './field/Figure.tsx';
import { Floor } from './field/Floor.tsx';
import { RouteLine } from './field/RouteLine.tsx';
import { rolesText } from './names.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout }: { loadout: Plan }): ReactNode {
  const characters = charactersOf(loadout);
  const label = rolesText(loadout.crew);
  return (
    <span className={styles.thumbnail} role="img" aria-label={label} title={label}>
      <BoardSvg>
        <Floor />
        {characters.map(({ route, colour }, index) => (
          <RouteLine key={index} route={route} colour={colour} />
        ))}
      </BoardSvg>
      {characters.map((character, index) => (
        <Portrait key={index} character={character} />
      ))}
    </span>
  );
}
