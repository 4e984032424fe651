import { at } from '../../engine/at.ts';
import type { Gauge, Viewer } from '../../engine/game.ts';
import { bySeat, otherSeat, type BySeat } from '../../engine/seat.ts';
import { scoreOf } from './board.ts';
import { placeIn } from './cycle.ts';
import type { LogEntry, Duel } from './duel.ts';
import type { Point } from './grid.ts';
import { lookOf, type Look } from './plan.ts';
import type { Role } from './tasks.ts';

export interface Team {
  crew: (Look & { role: Role })[];
  impostor: Look;
}

export interface Setup {
  teams: BySeat<Team>;
}

export interface BoardView {
  score: number;
  /** Dead crewmates stay where they died. */
  crew: { at: Point; score: number; diedIn: number | null }[];
  /** Where the other seat's impostor stands. */
  impostor: Point;
  /** The latest tasks and kills, oldest first. */
  log: LogEntry[];
}

export interface View {
  cycle: number;
  boards: BySeat<BoardView>;
  /** What each seat submitted, or null where the viewer may not know. */
  routes: BySeat<{ crew: Point[][]; impostor: Point[] } | null>;
}

export const setupOf = ({ plans }: Duel): Setup => ({
  teams: bySeat((seat) => ({
    crew: plans[seat].crew.map((crewmate) => ({ ...lookOf(crewmate), role: crewmate.role })),
    impostor: lookOf(plans[seat].impostor),
  })),
});

export const viewOf = ({ plans, cycle, boards }: Duel, viewer: Viewer): View => ({
  cycle,
  boards: bySeat((seat) => ({
    score: scoreOf(boards[seat].crew),
    crew: boards[seat].crew.map(({ score, death }, index) => ({
      at: placeIn(at(plans[seat].crew, index).route, death?.cycle ?? cycle),
      score,
      diedIn: death?.cycle ?? null,
    })),
    impostor: placeIn(plans[otherSeat(seat)].impostor.route, cycle),
    log: boards[seat].log,
  })),
  routes: bySeat((seat) =>
    viewer === seat || viewer === 'all'
      ? { crew: plans[seat].crew.map(({ route }) => route), impostor: plans[seat].impostor.route }
      : null,
  ),
});

export const captionOf = (cycle: number): string => `Cycle ${cycle}`;

/** Each crewmate's points, relative to the highest on either board. */
export function gaugesOf(setup: unknown, { boards }: View): BySeat<Gauge[]> {
  const max = Math.max(1, ...boards.flatMap(({ crew }) => crew.map(({ score }) => score)));
  return bySeat((seat) =>
    (setup as Setup).teams[seat].crew.map(({ name, role }, index) => {
      const { score, diedIn } = at(boards[seat].crew, index);
      const note = diedIn === null ? role : `${role}, killed in cycle ${diedIn}`;
      return { label: name, note, value: score, max };
    }),
  );
}
