import { WorkerModule, type RunOptions } from '../../../lib/worker-pool.ts';
import type { TournamentRecord } from '../../../store/tournament-record.ts';
import { doubleElimination, roundRobin, singleElimination } from './bracket-layout.ts';
import { choosePairs } from './continuous-pairing.ts';
import { pairSwissRound } from './swiss-pairing.ts';

// The parts of a draw whose work grows faster than the number of entrants.
export { choosePairs, doubleElimination, pairSwissRound, roundRobin, singleElimination };

/** Any of them takes a few milliseconds at most for this many. */
const FEW_ENTRANTS = 24;

export const drawWorker = new WorkerModule('server/features/tournaments/draw/draw-worker', {
  singleElimination,
  doubleElimination,
  roundRobin,
  pairSwissRound,
  choosePairs,
});

/** How to run `drawWorker` for this many of a tournament's entrants. */
export const drawOptions = (tournament: TournamentRecord, entrantCount: number): RunOptions => ({
  priority: 'urgent',
  owner: ownerOf(tournament),
  isLight: entrantCount <= FEW_ENTRANTS,
});

/** An organiser's many tournaments together get one turn in the worker pool. */
export const ownerOf = ({ id, organiserIds }: TournamentRecord): string => organiserIds[0] ?? id;
