import { Router, type Request } from 'express';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import type { Services } from '../services.ts';
import { standingsCsv, tournamentFile } from '../tournaments/exports.ts';
import { requireOrganiser } from '../tournaments/organiser.ts';
import { playerOf } from './reading.ts';

export function tournamentRoutes({ tournaments, director, players, keeper }: Services): Router {
  const api = Router();
  const ownTournament = async (request: Request<{ id: string }>): Promise<Tournament> => {
    const player = await playerOf(request, players);
    return tournaments.present(requireOrganiser(await director.find(request.params.id), player));
  };

  api.get('/tournaments/:id', async (request, response) => {
    response.json(await tournaments.view(request.params.id));
  });

  api.get('/tournaments/:id/standings.csv', async (request, response) => {
    const tournament = await ownTournament(request);
    response.attachment(`muster-${tournament.id}.csv`).send(standingsCsv(tournament));
  });

  api.get('/tournaments/:id/export', async (request, response) => {
    const file = await tournamentFile(await ownTournament(request), keeper);
    response.attachment(`muster-${file.tournament.id}.json`).json(file);
  });

  api.get('/me/tournaments', async (request, response) => {
    response.json(await tournaments.recentOf((await playerOf(request, players)).id));
  });

  return api;
}
