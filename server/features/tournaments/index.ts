import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Limits } from '../../lib/limits.ts';
import type { Log } from '../../lib/log.ts';
import type { PlayerHooks } from '../players/index.ts';
import { Organiser, type OrganiserDependencies } from './organiser.ts';
import { TournamentPlayerHooks } from './player-hooks.ts';
import { TournamentCreator } from './tournament-creator.ts';
import { TournamentRunner } from './tournament-runner.ts';
import { Tournaments, type TournamentsDependencies } from './tournaments.ts';

export type { Organiser, TournamentCreator, Tournaments };
export { membersOf } from '../../store/tournament-record.ts';
export { standingsCsv } from './exports.ts';
export { requireOrganiser } from './organiser.ts';
export type { TournamentState } from './tournament-runner.ts';

interface Dependencies extends TournamentsDependencies, OrganiserDependencies {
  games: Catalogue;
  limits: Limits;
  log: Log;
}

export function createTournaments(deps: Dependencies): {
  tournaments: Tournaments;
  organiser: Organiser;
  tournamentCreator: TournamentCreator;
  playerHooks: PlayerHooks;
} {
  const { store, matches, games, limits, log } = deps;
  const runner = new TournamentRunner(store, matches, games, log);
  const tournaments = new Tournaments(runner, deps);
  return {
    tournaments,
    organiser: new Organiser(runner, tournaments, deps),
    tournamentCreator: new TournamentCreator(runner, games, limits),
    playerHooks: new TournamentPlayerHooks(runner, store),
  };
}
