import type { PlayerHooks } from '../players/index.ts';
import { Organiser, type OrganiserDependencies } from './organiser.ts';
import { TournamentPlayerHooks } from './player-hooks.ts';
import { TournamentResults } from './results.ts';
import { SeasonNights } from './season/nights.ts';
import { Predictions, type PredictionsDependencies } from './show/predictions.ts';
import { TournamentStatistics, type StatisticsDependencies } from './show/tournament-statistics.ts';
import { TournamentCreator } from './tournament-creator.ts';
import { TournamentRunner, type RunnerDependencies } from './tournament-runner.ts';
import { Tournaments, type TournamentsDependencies } from './tournaments.ts';

export type {
  Organiser,
  Predictions,
  SeasonNights,
  TournamentCreator,
  TournamentResults,
  Tournaments,
  TournamentStatistics,
};
export { participantsOf } from '../../store/tournament-record.ts';
export { standingsCsv } from './exports.ts';
export { addOrganiser } from './organiser-key.ts';
export { requireOrganiser } from './organiser.ts';
export type { ResultEntry, TournamentResult } from './results.ts';
export type { SeasonHooks, SeasonMember } from './season/hooks.ts';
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
  tournamentResults: TournamentResults;
  seasonNights: SeasonNights;
  playerHooks: PlayerHooks;
} {
  const { store, games, limits, seasons } = deps;
  const runner = new TournamentRunner(deps);
  const predictions = new Predictions(runner, deps);
  const tournaments = new Tournaments(runner, predictions, deps);
  return {
    tournaments,
    predictions,
    organiser: new Organiser(runner, tournaments, deps),
    tournamentCreator: new TournamentCreator(runner, deps.matches, games, limits, seasons),
    tournamentStatistics: new TournamentStatistics(runner, deps),
    tournamentResults: new TournamentResults(runner, store),
    seasonNights: new SeasonNights(runner, store),
    playerHooks: new TournamentPlayerHooks(runner, store),
  };
}
