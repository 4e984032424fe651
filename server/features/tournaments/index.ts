import type { PlayerHooks } from '../players/index.ts';
import { Organiser, type OrganiserDependencies } from './organiser.ts';
import { TournamentPlayerHooks } from './player-hooks.ts';
import { Predictions, type PredictionsDependencies } from './show/predictions.ts';
import { TournamentStatistics, type StatisticsDependencies } from './show/tournament-statistics.ts';
import { TournamentCreator } from './tournament-creator.ts';
import { TournamentRunner, type RunnerDependencies } from './tournament-runner.ts';
import { Tournaments, type TournamentsDependencies } from './tournaments.ts';

export type { Organiser, Predictions, TournamentCreator, Tournaments, TournamentStatistics };
export { membersOf } from '../../store/tournament-record.ts';
export { standingsCsv } from './exports.ts';
export { requireOrganiser } from './organiser.ts';
export type { TournamentState } from './tournament-runner.ts';

type Dependencies = RunnerDependencies &
  TournamentsDependencies &
  OrganiserDependencies &
  PredictionsDependencies &
  StatisticsDependencies;

export function createTournaments(deps: Dependencies): {
  tournaments: Tournaments;
  organiser: Organiser;
  predictions: Predictions;
  tournamentCreator: TournamentCreator;
  tournamentStatistics: TournamentStatistics;
  playerHooks: PlayerHooks;
} {
  const { store, games, limits } = deps;
  const runner = new TournamentRunner(deps);
  const predictions = new Predictions(runner, deps);
  const tournaments = new Tournaments(runner, predictions, deps);
  return {
    tournaments,
    predictions,
    organiser: new Organiser(runner, tournaments, deps),
    tournamentCreator: new TournamentCreator(runner, games, limits),
    tournamentStatistics: new TournamentStatistics(runner, deps),
    playerHooks: new TournamentPlayerHooks(runner, store),
  };
}
