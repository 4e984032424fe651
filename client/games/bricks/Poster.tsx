import type { ReactNode } from 'react';
import { KITS } from '../../../shared/games/bricks/kit.ts';
import { STANDARD } from '../../../shared/games/bricks/rules.ts';
import { sceneOf } from './scenes.ts';
import { Sketch } from './Sketch.tsx';

export function Poster(): ReactNode {
  return (
    <div className="bricks-poster" aria-hidden="true">
      {KITS.map((kit, seat) => (
        <div key={kit} data-side={seat}>
          <Sketch board={sceneOf(kit, STANDARD)} />
        </div>
      ))}
    </div>
  );
}
