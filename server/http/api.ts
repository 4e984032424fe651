import { Router, type Request } from 'express';
import type { GameInfo, ServerInfo } from '../../shared/protocol/http.ts';
import { replayOf, transcriptOf } from '../matches/exports.ts';
import { presentMatch } from '../matches/present.ts';
import { VERSION } from '../package.ts';
import type { Services } from '../services.ts';
import { isLoopback } from './addresses.ts';
import { playerRoutes } from './player-routes.ts';
import { parseJsonBody } from './reading.ts';

export interface Reach {
  publicUrl: string | undefined;
  /** Looked up each time, since a laptop changes networks. */
  lanUrl(): string | undefined;
}

/** A link to localhost is no use to a friend, so the host's own browser gets the LAN address. */
function shareUrlFor(request: Request, reach: Reach): string | null {
  const isLocal = isLoopback(request.hostname) && isLoopback(request.socket.remoteAddress ?? '');
  return reach.publicUrl ?? (isLocal ? reach.lanUrl() : null) ?? null;
}

export function apiRoutes(services: Services, reach: Reach): Router {
  const { games, keeper, presence } = services;
  const api = Router();
  api.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  api.use(parseJsonBody, playerRoutes(services));

  api.get('/server', (request, response) => {
    response.json({ version: VERSION, shareUrl: shareUrlFor(request, reach) } satisfies ServerInfo);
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
    response.json(presentMatch(await keeper.find(request.params.id), presence));
  });

  api.get('/matches/:id/replay', async (request, response) => {
    response.json(replayOf(await keeper.find(request.params.id)));
  });

  api.get('/matches/:id/transcript', async (request, response) => {
    const transcript = transcriptOf(await keeper.find(request.params.id));
    response.type('text/plain').send(transcript);
  });

  return api;
}
