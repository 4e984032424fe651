import { Router, type Request } from 'express';
import type { GameInfo, ServerInfo } from '../../../shared/protocol/http.ts';
import { replayOf, transcriptOf } from '../../features/matches/exports.ts';
import { presentMatch } from '../../features/matches/present.ts';
import { VERSION } from '../../lib/package.ts';
import type { Services } from '../services.ts';
import { isLoopback } from '../../lib/addresses.ts';
import { charge } from './rate-limit.ts';
import { playerRoutes } from './player-routes.ts';
import { parseJsonBody } from './authentication.ts';
import { tournamentRoutes } from './tournament-routes.ts';

const TICKS_PER_POINT = { match: 25, transcript: 5 };

/** A proxy on this machine speaks for strangers, whether it has been declared or not. */
const isLocal = (request: Request): boolean =>
  isLoopback(request.hostname) &&
  isLoopback(request.socket.remoteAddress ?? '') &&
  request.get('X-Forwarded-For') === undefined;

export function apiRoutes(services: Services, publicUrl: string | undefined): Router {
  const { games, matchManager, presence } = services;
  const api = Router();
  api.use(parseJsonBody, playerRoutes(services), tournamentRoutes(services));

  api.get('/server', (request, response) => {
    // A link to localhost is no use to a friend, so the host's own browser gets the LAN address.
    const addresses = isLocal(request) ? services.addresses() : [];
    const shareUrl = publicUrl ?? addresses[0] ?? null;
    response.json({ version: VERSION, shareUrl, addresses } satisfies ServerInfo);
  });

  api.get('/games', (_request, response) => {
    const infos = games.current.map((game): GameInfo => {
      const { id, name, version, presets, competitivePreset, limits } = game;
      const rules = Object.entries(presets).map(([preset, values]) => ({ name: preset, values }));
      return { id, name, version, rules, competitivePreset, limits };
    });
    response.json(infos);
  });

  api.get('/matches/:id', async (request, response) => {
    const state = await matchManager.find(request.params.id, (ticks) =>
      charge(response, ticks / TICKS_PER_POINT.match),
    );
    response.json(presentMatch(state, presence));
  });

  api.get('/matches/:id/replay', async (request, response) => {
    const record = await matchManager.findRecord(request.params.id);
    if (matchManager.loader.gameOf(record).parseInput) {
      await charge(response, record.tick / TICKS_PER_POINT.match);
    }
    response.json(await replayOf(record, matchManager.loader));
  });

  api.get('/matches/:id/transcript', async (request, response) => {
    const record = await matchManager.findRecord(request.params.id);
    const game = matchManager.loader.gameOf(record);
    if (game.transcript) await charge(response, record.tick / TICKS_PER_POINT.transcript);
    response.type('text/plain').send(transcriptOf(record, game));
  });

  return api;
}
