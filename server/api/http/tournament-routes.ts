import { Router, type Request } from 'express';
import type { Services } from '../services.ts';
import type { TournamentState } from '../../features/tournaments/tournament-runner.ts';
import { standingsCsv, tournamentFile } from '../../features/tournaments/exports.ts';
import { requireOrganiser } from '../../features/tournaments/organiser.ts';
import { charge } from './rate-limit.ts';
import { playerOf } from './authentication.ts';

/** It reads every match of the tournament. */
const EXPORT_COST = 100;

export function tournamentRoutes({ tournaments, runner, players, matchManager }: Services): Router {
  const api = Router();
  const ownTournament = async (request: Request<{ id: string }>): Promise<TournamentState> => {
    const player = await playerOf(request, players);
    return requireOrganiser(await runner.find(request.params.id), player);
  };

  api.get('/tournaments/:id', async (request, response) => {
    response.json(await tournaments.view(request.params.id));
  });

  api.get('/tournaments/:id/standings.csv', async (request, response) => {
    const tournament = tournaments.present(await ownTournament(request));
    response.attachment(`muster-${tournament.id}.csv`).send(standingsCsv(tournament));
  });

  api.get('/tournaments/:id/export', async (request, response) => {
    const record = await ownTournament(request);
    await charge(response, EXPORT_COST);
    const file = await tournamentFile(tournaments.present(record), record.matchIds, matchManager);
    response.attachment(`muster-${file.tournament.id}.json`).json(file);
  });

  api.get('/me/tournaments', async (request, response) => {
    response.json(await tournaments.recentOf((await playerOf(request, players)).id));
  });

  return api;
}
