import { resolveRules, type Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { TournamentTerms } from '../../../shared/protocol/tournament.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import {
  allowsTopCut,
  DEFAULT_BREAK_SECONDS,
  DEFAULT_MINUTES,
  DEFAULT_PREPARE_SECONDS,
  MAX_START_AHEAD_MS,
} from '../../../shared/tournaments/formats.ts';
import { newId } from '../../lib/ids.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { hashCode } from '../../lib/secrets.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';

function requireSettingsOfFormat({
  format,
  rounds,
  minutes,
  topCut,
}: RequestBody<'tournament:create'>): void {
  if (rounds && format !== 'swiss')
    throw requestError('ERR_BAD_REQUEST', forPrograms("rounds needs format: 'swiss'"));
  if (minutes && format !== 'continuous')
    throw requestError('ERR_BAD_REQUEST', forPrograms("minutes needs format: 'continuous'"));
  if (topCut && !allowsTopCut(format))
    throw requestError(
      'ERR_BAD_REQUEST',
      forPrograms("topCut needs format: 'swiss' or 'continuous'"),
    );
}

export function requireFutureStart(startsAt: number | null | undefined): void {
  if (typeof startsAt !== 'number') return;
  if (startsAt <= Date.now())
    throw requestError(
      'ERR_BAD_REQUEST',
      message('tournament.startPassed', 'startsAt: that time has passed'),
    );
  if (startsAt > Date.now() + MAX_START_AHEAD_MS)
    throw requestError(
      'ERR_BAD_REQUEST',
      message('tournament.startTooFar', 'startsAt: it is more than a year ahead'),
    );
}

/** As in the queue, so that a rating always means the same game. */
function requireRatableRules({ rated, rules }: TournamentTerms, { competitivePreset }: Game): void {
  if (rated && rules.name !== competitivePreset)
    throw requestError(
      'ERR_BAD_REQUEST',
      message('tournament.ratedNeedsRules', 'rated needs rules: {preset}', {
        preset: quote(competitivePreset),
      }),
    );
}

export function requireSeasonToSeedBy({ seeding, seasonId }: TournamentTerms): void {
  if (seeding === 'season' && seasonId === null)
    throw requestError('ERR_BAD_REQUEST', forPrograms("seeding: 'season' needs seasonId"));
}

/** The same terms, for a tournament of no season. */
export const withoutSeason = (terms: TournamentTerms): TournamentTerms => ({
  ...terms,
  seasonId: null,
  seeding: terms.seeding === 'season' ? 'rating' : terms.seeding,
});

export function termsOf(
  request: RequestBody<'tournament:create'>,
  games: Catalogue,
): TournamentTerms {
  const game = valueOrThrow(games.find(request.game));
  requireSettingsOfFormat(request);
  const terms = {
    name: request.name,
    game: game.id,
    rules: valueOrThrow(resolveRules(game, request.rules, game.competitivePreset)),
    format: request.format,
    bestOf: request.bestOf ?? 1,
    rounds: request.rounds ?? null,
    minutes: request.format === 'continuous' ? (request.minutes ?? DEFAULT_MINUTES) : null,
    topCut: request.topCut ?? 0,
    seeding: request.seeding ?? (request.seasonId ? 'season' : 'rating'),
    prepareSeconds: request.prepareSeconds ?? DEFAULT_PREPARE_SECONDS,
    breakSeconds: request.breakSeconds ?? DEFAULT_BREAK_SECONDS,
    tickMs: request.tickMs ?? null,
    private: request.private ?? false,
    together: request.together ?? false,
    rated: request.rated ?? false,
    startsAt: request.startsAt ?? null,
    seasonId: request.seasonId ?? null,
    language: request.language ?? null,
  };
  requireSeasonToSeedBy(terms);
  requireRatableRules(terms, game);
  return terms;
}

/** A setting that `changes` leaves out is kept, unless it belongs to the previous game or format. */
export function editedTerms(
  terms: TournamentTerms,
  changes: RequestBody<'tournament:edit'>,
  games: Catalogue,
): TournamentTerms {
  const { game = terms.game, format = terms.format } = changes;
  const isSameGame = game === terms.game;
  const { rounds, minutes, tickMs, startsAt, ...wanted } = {
    ...terms,
    rules: undefined,
    ...(!isSameGame && { tickMs: null }),
    ...(format !== 'swiss' && { rounds: null }),
    ...(format !== 'continuous' && { minutes: null }),
    ...(!allowsTopCut(format) && { topCut: 0 }),
    ...changes,
  };
  const edited = termsOf(
    {
      ...wanted,
      rounds: rounds ?? undefined,
      minutes: minutes ?? undefined,
      tickMs: tickMs ?? undefined,
      startsAt: startsAt ?? undefined,
      seasonId: terms.seasonId ?? undefined,
    },
    games,
  );
  if (isSameGame && changes.rules === undefined) edited.rules = terms.rules;
  requireRatableRules(edited, valueOrThrow(games.find(game)));
  if (startsAt !== terms.startsAt) requireFutureStart(startsAt);
  return edited;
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
