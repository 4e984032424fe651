import { resolveRules } from '../../shared/engine/catalogue.ts';
import type { Game } from '../../shared/engine/game.ts';
import { createRng } from '../../shared/engine/rng.ts';
import { bySeat, otherSeat, type Seat } from '../../shared/engine/seat.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { RequestBody } from '../../shared/protocol/requests.ts';
import { newId, newInvite, newSeed } from '../ids.ts';
import { refusal, valueOrRefuse } from '../refusal.ts';
import type { MatchRecord, SeatRecord } from '../store/match-record.ts';
import { newcomer, withSeats } from './lifecycle.ts';
import { peopleIn } from './seats.ts';

const PREPARE_SECONDS = 300;
/** Nobody is kept waiting, so a newcomer may read every item. */
const PREPARE_SECONDS_AGAINST_BOT = 3600;

type Terms = Pick<MatchRecord, 'rules' | 'open' | 'tickMs' | 'prepareMs' | 'reservedFor'> & {
  isPrivate: boolean;
  againstBot: boolean;
};

/** It chooses before anyone submits, and not from the match's seed, which must stay secret. */
const houseBot = (game: Game, rules: unknown): SeatRecord => ({
  playerId: 'house-bot',
  name: 'House bot',
  bot: true,
  loadout: game.bot.loadout(rules, createRng(newSeed())),
});

function openMatch(game: Game, terms: Terms, host: Player, hostSeat: Seat): MatchRecord {
  const { isPrivate, againstBot, ...kept } = terms;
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
  const opponent = againstBot ? houseBot(game, terms.rules.values) : null;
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
  const seconds =
    request.prepareSeconds ?? (againstBot ? PREPARE_SECONDS_AGAINST_BOT : PREPARE_SECONDS);
  const terms: Terms = {
    rules: valueOrRefuse(resolveRules(game, request.rules)),
    open: request.open ?? false,
    tickMs: request.tickMs ?? null,
    prepareMs: Math.round(seconds * 1000),
    reservedFor: null,
    isPrivate: request.private ?? false,
    againstBot,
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
    againstBot: previous.seats[otherSeat(seat)]?.bot ?? false,
  };
  return openMatch(game, terms, host, seat);
}
