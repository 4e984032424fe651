import { Router } from 'express';
import type { Game } from '../../../shared/engine/game.ts';
import { httpRoutes } from '../../../shared/protocol/http-routes.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import { bodyOf, playerOf, visitorOf } from './authentication.ts';

export function playerRoutes(services: Services): Router {
  const {
    games,
    players,
    profiles,
    ratings,
    highScores,
    workshop,
    moderation,
    callers,
    matchManager,
  } = services;
  const api = Router();
  const gameNamed = (id: string): Game => {
    const game = games.find(id);
    if (!game.ok) throw requestError('ERR_NOT_FOUND', game.error.message);
    return game.value;
  };

  api.post('/players', async (request, response) => {
    await moderation.requireUnblockedAddress(callers.addressOf(request));
    response
      .status(201)
      .json(await players.register(bodyOf(request, httpRoutes['POST /api/players'].body).name));
  });

  api.post('/players/recover', async (request, response) => {
    response.json(
      await players.recover(bodyOf(request, httpRoutes['POST /api/players/recover'].body).code),
    );
  });

  api.get('/players/:id', async (request, response) => {
    const viewer = await visitorOf(request, players);
    response.json(await profiles.profile(request.params.id, viewer?.id));
  });

  api.get('/players/:id/matches', async (request, response) => {
    const viewer = await visitorOf(request, players);
    response.json(await profiles.history(request.params.id, viewer?.id, request.query.before));
  });

  api.get('/leaderboards/:game', async (request, response) => {
    response.json(await ratings.leaderboard(gameNamed(request.params.game)));
  });

  api.get('/high-scores/:game', async (request, response) => {
    response.json(await highScores(gameNamed(request.params.game)));
  });

  api.get('/matches/:id/place', async (request, response) => {
    response.json({
      place: await profiles.placeOf(await matchManager.findRecord(request.params.id)),
    });
  });

  api
    .route('/me')
    .get(async (request, response) => {
      response.json(await playerOf(request, players));
    })
    .patch(async (request, response) => {
      const { id } = await playerOf(request, players);
      response.json(
        await players.rename(id, bodyOf(request, httpRoutes['POST /api/players'].body).name),
      );
    })
    .delete(async (request, response) => {
      await players.erase((await playerOf(request, players)).id);
      response.json({});
    });

  api
    .route('/me/recovery-code')
    .get(async (request, response) => {
      response.json(await players.recoveryStatus((await playerOf(request, players)).id));
    })
    .post(async (request, response) => {
      const { id } = await playerOf(request, players);
      response.status(201).json({ code: await players.newRecoveryCode(id) });
    });

  api.get('/me/results', async (request, response) => {
    response.json(await services.recentResults((await playerOf(request, players)).id));
  });

  api
    .route('/me/loadouts')
    .get(async (request, response) => {
      response.json(await workshop.list((await playerOf(request, players)).id));
    })
    .post(async (request, response) => {
      const { id } = await playerOf(request, players);
      response
        .status(201)
        .json(await workshop.save(id, bodyOf(request, httpRoutes['POST /api/me/loadouts'].body)));
    });

  api.delete('/me/loadouts/:id', async (request, response) => {
    await workshop.remove((await playerOf(request, players)).id, request.params.id);
    response.json({});
  });

  return api;
}
