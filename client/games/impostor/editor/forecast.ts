import { t } from '@lingui/core/macro';
import { rehearse, scoreOf } from '../../../../shared/games/impostor/board.ts';
import type { Plan } from '../../../../shared/games/impostor/plan.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import { isolated } from '../../../ui/player-name.ts';
import { withLoopsClosed } from './route-editing.ts';

/** What the crew would score if nobody died, and a note on the chosen crewmate's part in it. */
export function forecastOf(
  plan: Plan,
  rules: Rules,
  chosen: number,
): { total: number; note: string | null } {
  const { crew } = withLoopsClosed(plan, rules);
  const walking = crew.filter(({ route }) => route.length > 0);
  const progress = rehearse(walking, null, rules);
  const total = scoreOf(progress);
  const crewmate = crew[chosen];
  if (!crewmate) return { total, note: null };

  const name = isolated(crewmate.name);
  const score = progress[walking.indexOf(crewmate)]?.score;
  if (score === undefined) return { total, note: t`${name} needs a loop to score` };
  const isOpen = crewmate.route.length !== plan.crew[chosen]?.route.length;
  const note = isOpen
    ? t`${name} makes ${score} once the loop is closed`
    : t({
        message: `${name} makes ${score}`,
        comment: 'The points that one crewmate would score.',
      });
  return { total, note };
}
