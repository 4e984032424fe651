import { isDeepStrictEqual } from 'node:util';
import { isBeforeBattle } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import {
  readDrafts,
  rulesKeyOf,
  type DraftScope,
  type DraftStore,
} from '../../store/draft-store.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import type { BeforeSave } from '../../store/match-store.ts';
import type { ActionDependencies } from './match-actions.ts';
import { humanIdsIn, requireSeat } from './seats.ts';
import type { TurnActions } from './turn-actions.ts';

// A player has one draft for each game and rules. It is copied to the `standby` field of each of their
// seats under those rules: the fallback loadout, which fights if they submit none by the deadline.

/** A solo game keeps nobody waiting, and must not start without its player. */
const takesDrafts = ({ phase, solo }: MatchRecord): boolean => isBeforeBattle(phase) && !solo;

const isUnready = (seat: SeatRecord | null): seat is SeatRecord =>
  seat !== null && !seat.bot && seat.loadout === null;

/** Runs whenever matches are saved. A seat whose player has no draft keeps its fallback. */
export const withDrafts: BeforeSave = async (transaction, matches) => {
  const waiting = matches.filter((match) => takesDrafts(match) && match.seats.some(isUnready));
  if (waiting.length === 0) return matches;
  const draftOf = await readDrafts(transaction, waiting.flatMap(humanIdsIn), waiting);
  return matches.map((match) => {
    if (!takesDrafts(match)) return match;
    const withDraft = (seat: SeatRecord | null): SeatRecord | null => {
      if (!isUnready(seat)) return seat;
      const standby = draftOf(seat.playerId, match) ?? seat.standby;
      return isDeepStrictEqual(standby, seat.standby) ? seat : { ...seat, standby };
    };
    return { ...match, seats: [withDraft(match.seats[0]), withDraft(match.seats[1])] };
  });
};

export type GameAndRules = Pick<DraftScope, 'game' | 'rules'>;

export class Drafts {
  /** By player, so that the last draft that was sent is the one that stays. */
  private readonly locks = new KeyedMutex();

  constructor(
    private readonly store: DraftStore,
    private readonly turnActions: TurnActions,
    private readonly deps: ActionDependencies,
  ) {}

  /** Null if the player has none. */
  find(playerId: string, about: GameAndRules): Promise<unknown> {
    return this.store.find(playerId, this.scopeOf(about));
  }

  async saveForRules(playerId: string, about: GameAndRules, loadout: unknown): Promise<void> {
    await this.locks.run(playerId, () => this.save(playerId, this.scopeOf(about), loadout));
  }

  /** In a turn, the draft is one of a decision. It belongs to that turn alone. */
  saveForMatch(playerId: string, matchId: string, draft: unknown, forTurn?: number): Promise<void> {
    const { loader } = this.deps;
    // A draft that names its turn needs no look-up, and so keeps its order with the decisions.
    if (forTurn !== undefined)
      return this.turnActions.saveDraft(playerId, { matchId, turn: forTurn, decision: draft });
    return this.locks.run(playerId, async () => {
      const match = await loader.require(matchId);
      requireSeat(match, playerId);
      const { turn } = match;
      if (turn !== null)
        return this.turnActions.saveDraft(playerId, { matchId, turn, decision: draft });
      if (match.phase === 'running' && loader.gameOf(match).turns)
        throw requestError('ERR_WRONG_PHASE', message('match.noTurnOpen', 'no turn is open'));
      return this.save(playerId, match, draft);
    });
  }

  private scopeOf({ game, rules }: GameAndRules): DraftScope {
    return { game, gameVersion: valueOrThrow(this.deps.games.find(game)).version, rules };
  }

  private async save(playerId: string, scope: DraftScope, raw: unknown): Promise<void> {
    const game = valueOrThrow(this.deps.games.findFor(scope));
    const loadout = valueOrThrow(game.parseLoadout(raw, scope.rules.values));
    await this.store.put(playerId, scope, loadout);
    const key = rulesKeyOf(scope);
    const waiting = (await this.deps.index.active(playerId)).filter(
      (match) => takesDrafts(match) && rulesKeyOf(match) === key,
    );
    await Promise.all(
      waiting.map(({ id }) =>
        this.deps.hosts.apply(id, { type: 'setFallback', playerId, loadout }),
      ),
    );
  }
}
