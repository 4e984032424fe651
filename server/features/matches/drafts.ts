import { isDeepStrictEqual } from 'node:util';
import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import { isBeforeBattle } from '../../../shared/protocol/match.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import {
  readDraft,
  rulesKeyOf,
  type DraftScope,
  type DraftStore,
} from '../../store/draft-store.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import type { BeforeSave } from '../../store/match-store.ts';
import { participantsOf, type TournamentRecord } from '../../store/tournament-record.ts';
import type { MatchManager } from './match-manager.ts';
import { requireSeat } from './seats.ts';
import type { TurnActions } from './turn-actions.ts';

// A player has one draft for each game and rules. It is copied to the `standby` field of each of their
// seats under those rules: the fallback loadout, which fights if they submit none by the deadline.

/** A solo game keeps nobody waiting, and must not start without its player. */
const takesDrafts = ({ phase, solo }: MatchRecord): boolean => isBeforeBattle(phase) && !solo;

/** Runs whenever a match is saved. A seat whose player has no draft keeps its fallback. */
export const withDrafts: BeforeSave = async (transaction, match) => {
  if (!takesDrafts(match)) return match;
  const withDraft = async (seat: SeatRecord | null): Promise<SeatRecord | null> => {
    if (!seat || seat.bot || seat.loadout !== null) return seat;
    const standby = (await readDraft(transaction, seat.playerId, match)) ?? seat.standby;
    return isDeepStrictEqual(standby, seat.standby) ? seat : { ...seat, standby };
  };
  return { ...match, seats: [await withDraft(match.seats[0]), await withDraft(match.seats[1])] };
};

export type GameAndRules = Pick<DraftScope, 'game' | 'rules'>;

export class Drafts {
  constructor(
    private readonly store: DraftStore,
    private readonly matchManager: MatchManager,
    private readonly turnActions: TurnActions,
    private readonly games: Catalogue,
  ) {}

  /** Null if the player has none. */
  find(playerId: string, about: GameAndRules): Promise<unknown> {
    return this.store.find(playerId, this.scopeOf(about));
  }

  async saveForRules(playerId: string, about: GameAndRules, loadout: unknown): Promise<void> {
    await this.save(playerId, this.scopeOf(about), loadout);
  }

  /** In a turn, the draft is one of a decision. It belongs to that turn alone. */
  async saveForMatch(
    playerId: string,
    matchId: string,
    draft: unknown,
    forTurn?: number,
  ): Promise<void> {
    const match = await this.matchManager.findRecord(matchId);
    requireSeat(match, playerId);
    const turn = forTurn ?? match.turn;
    if (turn !== null)
      return this.turnActions.saveDraft(playerId, { matchId, turn, decision: draft });
    if (match.phase === 'running' && this.matchManager.loader.gameOf(match).turns)
      throw requestError('ERR_WRONG_PHASE', 'no turn is open');
    return this.save(playerId, match, draft);
  }

  async saveForTournament(
    playerId: string,
    tournament: TournamentRecord,
    loadout: unknown,
  ): Promise<void> {
    if (!participantsOf(tournament).includes(playerId))
      throw requestError('ERR_FORBIDDEN', 'you have not entered this tournament');
    await this.saveForRules(playerId, tournament.terms, loadout);
  }

  private scopeOf({ game, rules }: GameAndRules): DraftScope {
    return { game, gameVersion: valueOrThrow(this.games.find(game)).version, rules };
  }

  private async save(playerId: string, scope: DraftScope, raw: unknown): Promise<void> {
    const game = valueOrThrow(this.games.findFor(scope));
    const loadout = valueOrThrow(game.parseLoadout(raw, scope.rules.values));
    await this.store.put(playerId, scope, loadout);
    const key = rulesKeyOf(scope);
    const waiting = this.matchManager.active
      .of(playerId)
      .filter(({ record }) => takesDrafts(record) && rulesKeyOf(record) === key);
    await Promise.all(
      waiting.map(({ record }) =>
        this.matchManager.apply(record.id, { type: 'setFallback', playerId, loadout }),
      ),
    );
  }
}
