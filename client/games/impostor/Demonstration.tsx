import type { ReactNode } from 'react';
import { charactersOf, type Plan } from '../../../shared/games/impostor/plan.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';
import { Floor } from './field/Floor.tsx';
import { VIEW_BOX } from './field/layout.ts';
import { Trail } from './field/Trail.tsx';
import { PreviewBar, Rehearsal, usePreview } from './Rehearsal.tsx';

/** A plan whose impostor hunts its own crew. */
export function Demonstration({ plan, rules }: { plan: Plan; rules: Rules }): ReactNode {
  const preview = usePreview(rules.cycles);
  return (
    <div className="stack">
      <svg
        className="impostor-field"
        viewBox={VIEW_BOX}
        role="img"
        aria-label="Four crewmates walk between stations while an impostor hunts them"
      >
        <Floor stations={rules.stations} />
        {charactersOf(plan).map(({ route, colour }, index) => (
          <Trail key={index} route={route} colour={colour} />
        ))}
        <Rehearsal plan={plan} rules={rules} cycle={preview.cycle} hunt="real" />
      </svg>
      <PreviewBar preview={preview} cycles={rules.cycles} />
    </div>
  );
}
