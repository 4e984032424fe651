import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { charactersOf, type Plan } from '../../../shared/games/impostor/plan.ts';
import type { Rules } from '../../../shared/games/impostor/rules.ts';
import { BoardSvg } from './field/BoardSvg.tsx';
import { Floor } from './field/Floor.tsx';
import { RouteLine } from './field/RouteLine.tsx';
import { PreviewBar, PlanPreview, usePreview } from './PlanPreview.tsx';

/** The rulebook's animated example: a plan whose impostor hunts its own crew. */
export function ExamplePlan({ plan, rules }: { plan: Plan; rules: Rules }): ReactNode {
  const preview = usePreview(rules.cycles);
  return (
    <div className="stack">
      <BoardSvg
        role="img"
        aria-label={t`Four crewmates walk between stations while an impostor hunts them`}
      >
        <Floor stations={rules.stations} />
        {charactersOf(plan).map(({ route, colour }, index) => (
          <RouteLine key={index} route={route} colour={colour} />
        ))}
        <PlanPreview plan={plan} rules={rules} cycle={preview.cycle} mode="real" />
      </BoardSvg>
      <PreviewBar preview={preview} cycles={rules.cycles} />
    </div>
  );
}
