import { Router, type RequestHandler } from 'express';
import { httpRoutes } from '../../../shared/protocol/http-routes.ts';
import { validate } from '../../../shared/text/validate.ts';
import { isSameKey } from '../../lib/operator-key.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import { bodyOf, parseJsonBody, tokenOf } from './authentication.ts';

export function operatorsOnly({ callers, limits, log }: Services, key: string): RequestHandler {
  const guesses = new RateLimiter(limits.wrongKeysPerAddress, 'too many wrong keys');
  return async (request, _response, next) => {
    const address = callers.addressOf(request);
    // The right key always works, or a neighbour could lock the operator out.
    if (!isSameKey(tokenOf(request) ?? '', key)) {
      await guesses.spend(address);
      log.info({ address }, 'a request lacked the operator key');
      throw requestError('ERR_UNAUTHORIZED', "that is not the operator's key");
    }
    next();
  };
}

export function operatorRoutes({ moderation }: Services): Router {
  const api = Router().use(parseJsonBody);

  api.get('/overview', async (request, response) => {
    const { search } = valueOrThrow(
      validate(httpRoutes['GET /api/operator/overview'].query, { ...request.query }),
    );
    response.json(await moderation.overview(search));
  });

  api
    .route('/players/:id/mute')
    .put(async (request, response) => {
      await moderation.mute(
        request.params.id,
        bodyOf(request, httpRoutes['PUT /api/operator/players/:id/mute'].body).minutes,
      );
      response.json({});
    })
    .delete(async (request, response) => {
      await moderation.mute(request.params.id, 0);
      response.json({});
    });

  api
    .route('/players/:id/ban')
    .put(async (request, response) => {
      await moderation.ban(
        request.params.id,
        bodyOf(request, httpRoutes['PUT /api/operator/players/:id/ban'].body).blockAddress ?? false,
      );
      response.json({});
    })
    .delete(async (request, response) => {
      await moderation.unban(request.params.id);
      response.json({});
    });

  api.delete('/matches/:id', async (request, response) => {
    await moderation.abort(request.params.id);
    response.json({});
  });

  api.delete('/tournaments/:id', async (request, response) => {
    await moderation.deleteTournament(request.params.id);
    response.json({});
  });

  api
    .route('/announcement')
    .put((request, response) => {
      moderation.announce(bodyOf(request, httpRoutes['PUT /api/operator/announcement'].body));
      response.json({});
    })
    .delete((_request, response) => {
      moderation.announce(null);
      response.json({});
    });

  return api;
}
