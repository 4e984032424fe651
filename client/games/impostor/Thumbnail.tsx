import './pictures.css';
import type { ReactNode } from 'react';
import { charactersOf, type Plan } from '../../../shared/games/impostor/plan.ts';
import { Portrait } from './field/Figure.tsx';
import { Floor } from './field/Floor.tsx';
import { VIEW_BOX } from './field/layout.ts';
import { RouteLine } from './field/RouteLine.tsx';

export function Thumbnail({ loadout }: { loadout: Plan }): ReactNode {
  const characters = charactersOf(loadout);
  const label = loadout.crew.map(({ role }) => role).join(', ');
  return (
    <span className="impostor-thumbnail" role="img" aria-label={label} title={label}>
      <svg className="impostor-field" viewBox={VIEW_BOX}>
        <Floor />
        {characters.map(({ route, colour }, index) => (
          <RouteLine key={index} route={route} colour={colour} />
        ))}
      </svg>
      {characters.map((character, index) => (
        <Portrait key={index} character={character} />
      ))}
    </span>
  );
}
