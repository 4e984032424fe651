import type { Request } from 'express';
import type { Game } from '../../../shared/engine/game.ts';
import { standingsCsv } from '../../features/tournaments/index.ts';
import { isLoopback } from '../../lib/addresses.ts';
import { VERSION } from '../../lib/package.ts';
import { requestError } from '../../lib/request-error.ts';
import { asyncApiDocument } from '../documents/asyncapi.ts';
import { openApiDocument } from '../documents/openapi.ts';
import type { Services } from '../services.ts';
import { seasonExport, tournamentExport } from './exports.ts';
import { JsonText } from './json-text.ts';
import type { HttpHandlers } from './router.ts';

/** Generated when first asked for, so that they do not slow the server's start. */
const documents: { openApi?: object; asyncApi?: object } = {};

/** A request that a proxy on this machine has forwarded is not local, even if the proxy is not trusted. */
const isLocal = (request: Request): boolean =>
  isLoopback(request.hostname) &&
  isLoopback(request.socket.remoteAddress ?? '') &&
  request.get('X-Forwarded-For') === undefined;

/** One handler for each descriptor in `shared/protocol/http-routes.ts`. */
export function createHttpHandlers(
  services: Services,
  publicUrl: string | undefined,
): HttpHandlers {
  const { games, matches, moderation, players, profiles, ratings, tournaments, workshop } =
    services;
  const { predictions, puzzles, puzzleAttempts, tournamentFeed, tournamentStatistics } = services;
  const { checkIns, placings, rosters, seasons } = services;
  const findGame = (id: string): Game => {
    const game = games.find(id);
    if (!game.ok) throw requestError('ERR_NOT_FOUND', game.error);
    return game.value;
  };

  return {
    'GET /healthz': async () => {
      const { isOwner, isOverloaded } = await services.checkHealth();
      return { ok: true, isOwner, isOverloaded: isOverloaded || undefined };
    },
    'GET /api/server': ({ request }) => {
      // A link to localhost is no use to a friend, so the host's own browser gets the LAN address.
      const addresses = isLocal(request) ? services.addresses() : [];
      return { version: VERSION, shareUrl: publicUrl ?? addresses[0] ?? null, addresses };
    },
    'GET /api/openapi.json': () => (documents.openApi ??= openApiDocument()),
    'GET /api/asyncapi.json': () => (documents.asyncApi ??= asyncApiDocument()),
    'GET /api/games': () =>
      games.current.map(({ id, name, version, presets, competitivePreset, limits }) => {
        const rules = Object.entries(presets).map(([preset, values]) => ({ name: preset, values }));
        return { id, name, version, rules, competitivePreset, limits };
      }),
    'GET /api/leaderboards/:game': ({ params }) => ratings.leaderboard(findGame(params.game)),
    'GET /api/high-scores/:game': ({ params }) => ratings.highScores(findGame(params.game)),

    'GET /api/matches/:id': async ({ params }) => (await matches.view(params.id)).match,
    'GET /api/matches/:id/replay': async ({ params }) =>
      new JsonText(await matches.replayJson(await matches.find(params.id))),
    'GET /api/matches/:id/transcript': async ({ params }) =>
      matches.transcript(await matches.find(params.id)),
    'GET /api/matches/:id/place': async ({ params }) => ({
      place: await profiles.placeOf(await matches.find(params.id)),
    }),

    'GET /api/tournaments': ({ query }) => placings.pastTournaments(query.before),
    'GET /api/tournaments/:id': ({ params }) => tournaments.view(params.id),
    'GET /api/tournaments/:id/snapshot': ({ params }) => tournamentFeed.latest(params.id),
    'GET /api/tournaments/:id/picks': ({ params, player }) =>
      predictions.picksOf(player, params.id),
    'GET /api/tournaments/:id/pairings/:pairingId/head-to-head': ({ params }) =>
      tournamentStatistics.headToHead(params.id, params.pairingId),
    'GET /api/tournaments/:id/highlights': ({ params }) =>
      tournamentStatistics.highlights(params.id),
    'GET /api/tournaments/:id/standings.csv': async ({ params, response }) => {
      const csv = standingsCsv(await tournaments.view(params.id));
      response.attachment(`muster-${params.id}.csv`);
      return csv;
    },
    'GET /api/tournaments/:id/export': async ({ params, response }) => {
      const file = await tournamentExport(services, params.id);
      response.attachment(`muster-${params.id}.json`);
      return file;
    },

    'GET /api/seasons/:id': async ({ params }) => new JsonText(await seasons.viewJson(params.id)),
    'GET /api/seasons/:id/membership': ({ params, player }) =>
      checkIns.membership(player, params.id),
    'GET /api/seasons/:id/roster': ({ params, player }) => rosters.view(player, params.id),
    'POST /api/seasons/:id/roster': ({ params, player, body, query }) =>
      rosters.import(player, params.id, body, query),
    'GET /api/seasons/:id/standings.csv': async ({ params, response }) => {
      const csv = await seasons.standingsCsv(params.id);
      response.attachment(`muster-season-${params.id}.csv`);
      return csv;
    },
    'GET /api/seasons/:id/export': async ({ params, response }) => {
      const file = await seasonExport(services, params.id);
      response.attachment(`muster-season-${params.id}.json`);
      return file;
    },

    'POST /api/players': async ({ body, address }) => {
      await moderation.requireUnblockedAddress(address);
      return players.register(body.name);
    },
    'POST /api/players/recover': ({ body }) => players.recover(body.code),
    'GET /api/players/:id': ({ params, player }) => profiles.profile(params.id, player?.id),
    'GET /api/players/:id/matches': ({ params, query, player }) =>
      profiles.history(params.id, player?.id, query.before),
    'GET /api/players/:id/placings': ({ params, player }) => placings.of(params.id, player?.id),
    'GET /api/players/:id/seasons': async ({ params, player }) =>
      seasons.listOf((await players.find(params.id)).id, player?.id),

    'GET /api/me': ({ player }) => player,
    'PATCH /api/me': ({ player, body }) => players.rename(player.id, body.name),
    'DELETE /api/me': ({ player }) => players.erase(player.id),
    'GET /api/me/recovery-code': ({ player }) => players.recoveryStatus(player.id),
    'POST /api/me/recovery-code': async ({ player }) => ({
      code: await players.newRecoveryCode(player.id),
    }),
    'GET /api/me/results': ({ player }) => matches.recentResults(player.id),
    'GET /api/me/tournaments': ({ player }) => tournaments.recentOf(player.id),
    'GET /api/me/loadouts': ({ player }) => workshop.list(player.id),
    'POST /api/me/loadouts': ({ player, body }) => workshop.save(player.id, body),
    'DELETE /api/me/loadouts/:id': ({ player, params }) => workshop.remove(player.id, params.id),

    'GET /api/puzzles': () => puzzles.course(),
    'GET /api/puzzles/daily': () => puzzles.daily(),
    'GET /api/puzzles/:id': ({ params }) => puzzles.view(params.id),
    'GET /api/puzzles/:id/solution': ({ params }) => puzzles.solution(params.id),
    'GET /api/puzzles/:id/standings': ({ params, player }) =>
      puzzleAttempts.standings(params.id, player?.id),
    'POST /api/puzzles/:id/attempts': ({ params, player, body }) =>
      puzzleAttempts.attempt(player.id, params.id, body.army),
    'POST /api/puzzles/challenges': ({ player, body }) => puzzles.createChallenge(player.id, body),
    'GET /api/me/puzzles': async ({ player }) => ({
      ...(await puzzleAttempts.summary(player.id)),
      course: await puzzleAttempts.courseProgress(player.id),
    }),
    'GET /api/me/puzzles/:id': ({ params, player }) =>
      puzzleAttempts.progress(player.id, params.id),

    'GET /metrics': async ({ response }) => {
      const { contentType, text } = await services.metrics.report();
      response.type(contentType);
      return text;
    },
    'GET /api/operator/overview': ({ query }) => moderation.overview(query.search),
    'PUT /api/operator/players/:id/mute': ({ params, body }) =>
      moderation.mute(params.id, body.minutes),
    'DELETE /api/operator/players/:id/mute': ({ params }) => moderation.mute(params.id, 0),
    'PUT /api/operator/players/:id/ban': ({ params, body }) =>
      moderation.ban(params.id, body.blockAddress ?? false),
    'DELETE /api/operator/players/:id/ban': ({ params }) => moderation.unban(params.id),
    'DELETE /api/operator/matches/:id': ({ params }) => moderation.abort(params.id),
    'DELETE /api/operator/tournaments/:id': ({ params }) => moderation.deleteTournament(params.id),
    'PUT /api/operator/announcement': ({ body }) => moderation.announce(body),
    'DELETE /api/operator/announcement': () => moderation.announce(null),
  };
}
