import { at } from '../../engine/at.ts';
import type { Outcome } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import { bySeat, otherSeat, type BySeat } from '../../engine/seat.ts';
import { NO_PROGRESS, playCycle, scoreOf, survivorsOf, type Progress } from './board.ts';
import type { Plan } from './plan.ts';
import type { Rules } from './rules.ts';
import { drawTask, inputOf, resultOf, ROLES, type Role, type Task } from './tasks.ts';

/** More than one cycle can add, and enough for someone who joins late. */
export const LOG_LENGTH = 10;

export type LogEntry = { cycle: number; crewmate: number } & (
  | { kind: 'task'; points: number; input: string; result: string }
  | { kind: 'kill'; distance: number }
);

export interface Duel {
  rules: Rules;
  plans: BySeat<Plan>;
  cycle: number;
  /** A seat's board holds its crew and the other seat's impostor. */
  boards: BySeat<{ crew: Progress[]; log: LogEntry[] }>;
}

export function startDuel(plans: Plan[], rules: Rules): Duel {
  return {
    rules,
    plans: bySeat((seat) => at(plans, seat)),
    cycle: 0,
    boards: bySeat((seat) => ({ crew: at(plans, seat).crew.map(() => NO_PROGRESS), log: [] })),
  };
}

/** Draws a task for every station, so that the draws do not depend on the routes. */
function drawTasks({ stations }: Rules, rng: Rng): (role: Role, station: number) => Task {
  const tasks = ROLES.map((role) => stations[role].cells.map(() => drawTask(role, rng)));
  return (role, station) => at(at(tasks, ROLES.indexOf(role)), station);
}

export function stepDuel(duel: Duel, rng: Rng): Duel {
  const { rules, plans } = duel;
  const cycle = duel.cycle + 1;
  const taskAt = drawTasks(rules, rng);
  const boards = bySeat((seat) => {
    const tactics = { crew: plans[seat].crew, impostor: plans[otherSeat(seat)].impostor };
    const crew = playCycle(tactics, duel.boards[seat].crew, cycle, rules);
    const tasks = crew.flatMap(({ lastTask }, crewmate): LogEntry[] => {
      if (lastTask?.cycle !== cycle) return [];
      const { role } = at(tactics.crew, crewmate);
      const task = taskAt(role, lastTask.station);
      const { points } = rules.stations[role];
      return [
        { kind: 'task', cycle, crewmate, points, input: inputOf(task), result: resultOf(task) },
      ];
    });
    const kills = crew.flatMap(({ death }, crewmate): LogEntry[] =>
      death?.cycle === cycle ? [{ kind: 'kill', crewmate, ...death }] : [],
    );
    return { crew, log: [...duel.boards[seat].log, ...tasks, ...kills].slice(-LOG_LENGTH) };
  });
  return { ...duel, cycle, boards };
}

export function outcomeOf({ rules, cycle, boards }: Duel): Outcome | null {
  const survivors = bySeat((seat) => survivorsOf(boards[seat].crew));
  if (cycle < rules.cycles && survivors[0] + survivors[1] > 0) return null;
  const scores = bySeat((seat) => scoreOf(boards[seat].crew));
  for (const [reason, [first, second]] of Object.entries({ score: scores, survivors })) {
    if (first !== second) return { winner: first > second ? 0 : 1, reason, scores };
  }
  return { winner: null, reason: 'draw', scores };
}
