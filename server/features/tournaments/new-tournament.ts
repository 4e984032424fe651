import { resolveRules, type Catalogue } from '../../../shared/engine/catalogue.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { TournamentTerms } from '../../../shared/protocol/tournament.ts';
import {
  DEFAULT_BREAK_SECONDS,
  DEFAULT_PREPARE_SECONDS,
} from '../../../shared/tournaments/formats.ts';
import { newId } from '../../lib/ids.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { hashCode } from '../../lib/secrets.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';

export function termsOf(
  request: RequestBody<'tournament:create'>,
  games: Catalogue,
): TournamentTerms {
  const game = valueOrThrow(games.find(request.game));
  if (request.format !== 'swiss' && (request.rounds || request.topCut)) {
    throw requestError('ERR_BAD_REQUEST', "rounds and topCut need format: 'swiss'");
  }
  return {
    name: request.name,
    game: game.id,
    rules: valueOrThrow(resolveRules(game, request.rules, game.competitivePreset)),
    format: request.format,
    bestOf: request.bestOf ?? 1,
    rounds: request.rounds ?? null,
    topCut: request.topCut ?? 0,
    seeding: request.seeding ?? 'rating',
    prepareSeconds: request.prepareSeconds ?? DEFAULT_PREPARE_SECONDS,
    breakSeconds: request.breakSeconds ?? DEFAULT_BREAK_SECONDS,
    tickMs: request.tickMs ?? null,
    private: request.private ?? false,
  };
}

/** A setting that `changes` leaves out is kept, unless it belongs to the previous game or format. */
export function editedTerms(
  terms: TournamentTerms,
  changes: RequestBody<'tournament:edit'>,
  games: Catalogue,
): TournamentTerms {
  const { game = terms.game, format = terms.format } = changes;
  const isSameGame = game === terms.game;
  const { rounds, tickMs, ...wanted } = {
    ...terms,
    rules: undefined,
    ...(!isSameGame && { tickMs: null }),
    ...(format !== 'swiss' && { rounds: null, topCut: 0 }),
    ...changes,
  };
  const edited = termsOf(
    { ...wanted, rounds: rounds ?? undefined, tickMs: tickMs ?? undefined },
    games,
  );
  return isSameGame && changes.rules === undefined ? { ...edited, rules: terms.rules } : edited;
}

export const newTournament = (
  terms: TournamentTerms,
  organiserId: string,
  key: string,
): TournamentRecord => ({
  id: newId(),
  terms,
  phase: 'open',
  scoringVersion: 2,
  organiserIds: [organiserId],
  keyHash: hashCode(key),
  address: null,
  entrants: [],
  lastEntrantId: 0,
  pairings: [],
  matchIds: [],
  cut: [],
  swissRounds: 0,
  session: 0,
  round: 0,
  nextAt: null,
  pausedAt: null,
  endedEarly: false,
  log: [],
  createdAt: Date.now(),
});
