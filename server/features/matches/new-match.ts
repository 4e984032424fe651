import { resolveRules } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import { bySeat, otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { BestOf } from '../../../shared/engine/series.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { newId, newInvite, newSeed } from '../../lib/ids.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { newIdInShardOf } from '../../lib/shards.ts';
import type { MatchRecord, SeriesRecord } from '../../store/match-record.ts';
import { houseBot } from './house-bot.ts';
import { newSeat, withSeats } from './preparation.ts';
import { humanIdsIn, PRACTICE_SECONDS } from './seats.ts';

const PREPARE_SECONDS = 300;

type MatchSettings = Pick<MatchRecord, 'rules' | 'prepareMs'> &
  Partial<
    Pick<
      MatchRecord,
      | 'id'
      | 'open'
      | 'tickMs'
      | 'invite'
      | 'reservedFor'
      | 'quick'
      | 'rated'
      | 'series'
      | 'tournamentId'
      | 'startGate'
      | 'relayed'
      | 'solo'
    >
  >;

export function openMatch(
  game: Game,
  settings: MatchSettings,
  seats: MatchRecord['seats'],
): MatchRecord {
  const now = Date.now();
  const empty: MatchRecord = {
    id: newId(),
    game: game.id,
    gameVersion: game.version,
    seed: newSeed(),
    phase: 'waiting',
    seats: [null, null],
    invite: null,
    reservedFor: null,
    open: false,
    tickMs: null,
    deadline: null,
    turn: null,
    tick: 0,
    outcome: null,
    concession: null,
    abortReason: null,
    rematchId: null,
    quick: false,
    rated: false,
    series: null,
    tournamentId: null,
    heldMs: null,
    startGate: null,
    relayed: false,
    solo: false,
    createdAt: now,
    endedAt: null,
    ...settings,
  };
  return withSeats(empty, seats, now);
}

/** All new matches share one turn, so a crowd of them delays a running match by one search at most. */
const NEW_MATCH_SEARCH = { priority: 'urgent', owner: 'new matches' } as const;

export const newSeries = (bestOf: BestOf = 1): SeriesRecord | null =>
  bestOf === 1 ? null : { bestOf, tieBreaks: 0, earlier: [], firstId: null, nextId: null };

export async function newMatch(
  game: Game,
  request: RequestBody<'match:create'>,
  host: Player,
): Promise<MatchRecord> {
  const solo = request.opponent === 'none';
  if (solo && !game.solo)
    throw requestError('ERR_BAD_REQUEST', forPrograms(`${game.name} has no solo play`));
  if (solo && (request.bestOf ?? 1) > 1)
    throw requestError(
      'ERR_BAD_REQUEST',
      message('match.seriesNeedsOpponent', 'a series needs an opponent'),
    );
  const againstBot = request.opponent === 'bot';
  if (request.botLevel && !againstBot)
    throw requestError('ERR_BAD_REQUEST', forPrograms("botLevel needs opponent: 'bot'"));
  const seconds = request.prepareSeconds ?? (request.opponent ? PRACTICE_SECONDS : PREPARE_SECONDS);
  const rules = valueOrThrow(resolveRules(game, request.rules));
  const settings: MatchSettings = {
    rules,
    open: request.open ?? false,
    tickMs: request.tickMs ?? null,
    prepareMs: Math.round(seconds * 1000),
    invite: request.private ? newInvite() : null,
    series: newSeries(request.bestOf),
    solo,
  };
  const opponent = againstBot
    ? await houseBot(game, rules.values, request.botLevel ?? 'normal', NEW_MATCH_SEARCH)
    : null;
  return openMatch(game, settings, [newSeat(host), opponent]);
}

/** The same settings, with the other seat reserved for the same opponent. Uneven seats are swapped. */
export async function newRematch(
  game: Game,
  previous: MatchRecord,
  host: Player,
  seat: Seat,
): Promise<MatchRecord> {
  const { rules, open, tickMs, prepareMs, solo } = previous;
  const settings: MatchSettings = {
    id: newIdInShardOf(previous.id),
    rules,
    open,
    tickMs,
    prepareMs,
    solo,
    reservedFor: humanIdsIn(previous),
    invite: previous.invite === null ? null : newInvite(),
    series: newSeries(previous.series?.bestOf),
  };
  // A solo rematch keeps the loadout, so it starts at once.
  if (solo)
    return openMatch(game, settings, [
      { ...newSeat(host), loadout: previous.seats[0]?.loadout },
      null,
    ]);
  const botLevel = previous.seats[otherSeat(seat)]?.botLevel;
  const hostSeat = game.hasUnevenSeats ? otherSeat(seat) : seat;
  const opponent = botLevel ? await houseBot(game, rules.values, botLevel, NEW_MATCH_SEARCH) : null;
  return openMatch(
    game,
    settings,
    bySeat((each) => (each === hostSeat ? newSeat(host) : opponent)),
  );
}
