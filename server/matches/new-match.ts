import { resolveRules } from '../../shared/engine/catalogue.ts';
import type { BotLevel, Game } from '../../shared/engine/game.ts';
import { bySeat, otherSeat, type Seat } from '../../shared/engine/seat.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { RequestBody } from '../../shared/protocol/requests.ts';
import { newId, newInvite, newSeed } from '../ids.ts';
import { refusal, valueOrRefuse } from '../refusal.ts';
import type { MatchRecord } from '../store/match-record.ts';
import { botLevelOf, houseBot } from './house-bot.ts';
import { newcomer, withSeats } from './lifecycle.ts';
import { peopleIn } from './seats.ts';

const PREPARE_SECONDS = 300;
/** Nobody is kept waiting, so a newcomer may read every item. */
const PREPARE_SECONDS_AGAINST_BOT = 3600;

type Terms = Pick<MatchRecord, 'rules' | 'open' | 'tickMs' | 'prepareMs' | 'reservedFor'> & {
  isPrivate: boolean;
  /** Undefined between people. */
  botLevel: BotLevel | undefined;
};

function openMatch(game: Game, terms: Terms, host: Player, hostSeat: Seat): MatchRecord {
  const { isPrivate, botLevel, ...kept } = terms;
  const now = Date.now();
  const empty: MatchRecord = {
    ...kept,
    id: newId(),
    game: game.id,
    gameVersion: game.version,
    seed: newSeed(),
    phase: 'waiting',
    seats: [null, null],
    invite: isPrivate ? newInvite() : null,
    deadline: null,
    tick: 0,
    outcome: null,
    concession: null,
    abortReason: null,
    rematchId: null,
    createdAt: now,
    endedAt: null,
  };
  const opponent = botLevel ? houseBot(game, terms.rules.values, botLevel) : null;
  return withSeats(
    empty,
    bySeat((seat) => (seat === hostSeat ? newcomer(host) : opponent)),
    now,
  );
}

export function newMatch(
  game: Game,
  request: RequestBody<'match:create'>,
  host: Player,
): MatchRecord {
  if (request.opponent === 'none')
    throw refusal('ERR_BAD_REQUEST', `${game.name} has no solo play`);
  const againstBot = request.opponent === 'bot';
  if (request.botLevel && !againstBot)
    throw refusal('ERR_BAD_REQUEST', "botLevel needs opponent: 'bot'");
  const seconds =
    request.prepareSeconds ?? (againstBot ? PREPARE_SECONDS_AGAINST_BOT : PREPARE_SECONDS);
  const terms: Terms = {
    rules: valueOrRefuse(resolveRules(game, request.rules)),
    open: request.open ?? false,
    tickMs: request.tickMs ?? null,
    prepareMs: Math.round(seconds * 1000),
    reservedFor: null,
    isPrivate: request.private ?? false,
    botLevel: againstBot ? (request.botLevel ?? 'normal') : undefined,
  };
  return openMatch(game, terms, host, 0);
}

/** The same terms and the same sides, with the other seat kept for the same opponent. */
export function newRematch(
  game: Game,
  previous: MatchRecord,
  host: Player,
  seat: Seat,
): MatchRecord {
  const { rules, open, tickMs, prepareMs } = previous;
  const terms: Terms = {
    rules,
    open,
    tickMs,
    prepareMs,
    reservedFor: peopleIn(previous),
    isPrivate: previous.invite !== null,
    botLevel: botLevelOf(previous.seats[otherSeat(seat)]),
  };
  return openMatch(game, terms, host, seat);
}
