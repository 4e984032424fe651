import { at } from '../../engine/at.ts';
import { movesIn } from './cycle.ts';
import { distance, isSamePoint, type Point } from './grid.ts';
import type { Tactics, Walker, Crewmate } from './plan.ts';
import type { Rules } from './rules.ts';

export interface Progress {
  score: number;
  /** The station where it last scored, and when. */
  lastTask: { station: number; cycle: number } | null;
  death: { cycle: number; distance: number } | null;
}

export const NO_PROGRESS: Progress = { score: 0, lastTask: null, death: null };

/** One cycle of one crew against the other player's impostor. */
export function playCycle(
  { crew, impostor }: Tactics,
  before: Progress[],
  cycle: number,
  { killRange, stations }: Rules,
): Progress[] {
  const chase = { crew, impostor, killRange, distance };
  const moves = movesIn(chase, cycle, (index) => !at(before, index).death);
  const taken: Point[] = [];
  const after = before.map((progress, index) => {
    const place = moves.crew[index];
    if (!place) return progress;
    const { cells, points } = stations[at(crew, index).role];
    const isHere = (cell: Point): boolean => isSamePoint(cell, place);
    const station = cells.findIndex(isHere);
    if (station < 0 || station === progress.lastTask?.station || taken.some(isHere))
      return progress;
    taken.push(place);
    return { score: progress.score + points, lastTask: { station, cycle }, death: null };
  });
  if (moves.kill) {
    const { victim } = moves.kill;
    after[victim] = { ...at(after, victim), death: { cycle, distance: moves.kill.distance } };
  }
  return after;
}

export const scoreOf = (crew: readonly { score: number }[]): number =>
  crew.reduce((sum, { score }) => sum + score, 0);

export const survivorsOf = (crew: Progress[]): number => crew.filter(({ death }) => !death).length;

/** Simulates a crew for some cycles, against an impostor or alone. */
export function rehearse(
  crew: Crewmate[],
  impostor: Walker | null,
  rules: Rules,
  cycles = rules.cycles,
): Progress[] {
  const tactics = { crew, impostor: impostor ?? { route: [[Infinity, Infinity] as Point] } };
  let progress = crew.map(() => NO_PROGRESS);
  for (let cycle = 1; cycle <= cycles; cycle++)
    progress = playCycle(tactics, progress, cycle, rules);
  return progress;
}
