import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import { failAt } from '../../../shared/engine/result.ts';
import type { Answers } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { DELETED_PLAYER } from '../../../shared/protocol/profile.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { MatchManager } from './match-manager.ts';
import { newMatch, newRematch } from './new-match.ts';
import { isPausedBattle, requireSeat, seatOf } from './seats.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';

/** What players can do with matches. */
export class MatchActions {
  /** By player, so that seats taken in parallel cannot pass the limit together. */
  private readonly playerLocks = new KeyedMutex();
  /** By player and match, so that a submit sent right behind a join cannot overtake it. */
  private readonly seatLocks = new KeyedMutex();
  /** By match, so that two players who ask at once get the same rematch. */
  private readonly rematchLocks = new KeyedMutex();

  constructor(
    private readonly matchManager: MatchManager,
    private readonly games: Catalogue,
    private readonly limits: Limits,
  ) {}

  async create(
    player: Player,
    request: RequestBody<'match:create'>,
  ): Promise<Answers['match:create']> {
    const game = valueOrThrow(this.games.find(request.game));
    const { id, invite } = await this.withMatchLimit(player, () =>
      this.matchManager.add([newMatch(game, request, player)]),
    );
    return invite === null ? { matchId: id } : { matchId: id, invite };
  }

  async join(
    player: Player,
    { matchId, invite }: RequestBody<'match:join'>,
  ): Promise<Answers['match:join']> {
    const match = await this.withSeatLock(player, matchId, async () => {
      const record = await this.matchManager.findRecord(matchId);
      if (seatOf(record, player.id) !== undefined) return record;
      return this.withMatchLimit(player, () =>
        this.matchManager.apply(matchId, { type: 'join', player, invite }),
      );
    });
    return { seat: requireSeat(match, player.id) };
  }

  async submit(player: Player, { matchId, loadout }: RequestBody<'match:submit'>): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.matchManager.apply(matchId, (record) => {
        // First, so that a stranger cannot make the server parse anything.
        requireSeat(record, player.id);
        return {
          type: 'submit',
          playerId: player.id,
          loadout: this.matchManager.loader
            .gameOf(record)
            .parseLoadout(loadout, record.rules.values),
        };
      }),
    );
  }

  async input(
    player: Player,
    { matchId, seq, input }: RequestBody<'match:input'>,
  ): Promise<Answers['match:input']> {
    const state = this.matchManager.active.get(matchId);
    const record = state?.record ?? (await this.matchManager.findRecord(matchId));
    const seat = requireSeat(record, player.id);
    const game = this.matchManager.loader.gameOf(record);
    if (!game.parseInput) {
      throw requestError('ERR_BAD_REQUEST', `${game.name} takes no input during a battle`);
    }
    if (!state?.inputBuffer) {
      const cause = hasEnded(record.phase) ? 'this match has ended' : 'the battle has not begun';
      throw requestError('ERR_WRONG_PHASE', cause);
    }
    if (isPausedBattle(record)) throw requestError('ERR_WRONG_PHASE', 'the battle is paused');
    const parsed = game.parseInput(input);
    const checked = valueOrThrow(parsed.ok ? parsed : failAt('input', parsed));
    return { queued: state.inputBuffer.queue(seat, seq, checked) };
  }

  async leave(player: Player, { matchId }: RequestBody<'match:leave'>): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.matchManager.apply(matchId, { type: 'leave', playerId: player.id }),
    );
  }

  /** The first player to ask opens the rematch, and the second joins it. */
  rematch(
    player: Player,
    { matchId }: RequestBody<'match:rematch'>,
  ): Promise<Answers['match:rematch']> {
    return this.rematchLocks.run(matchId, async () => {
      const record = await this.matchManager.findRecord(matchId);
      const seat = requireSeat(record, player.id);
      if (record.phase !== 'finished') {
        throw requestError('ERR_WRONG_PHASE', 'only a finished match has a rematch');
      }
      if (seatOf(record, DELETED_PLAYER.id) !== undefined) {
        throw requestError('ERR_NOT_FOUND', 'your opponent has deleted their player');
      }
      if (record.tournamentId !== null) {
        throw requestError('ERR_FORBIDDEN', 'a match of a tournament has no rematch');
      }
      if (record.series?.nextId) {
        throw requestError(
          'ERR_WRONG_PHASE',
          'the series goes on; only its last game has a rematch',
        );
      }
      if (record.rematchId !== null && this.matchManager.active.get(record.rematchId)) {
        await this.join(player, { matchId: record.rematchId });
        return { matchId: record.rematchId };
      }
      const { id } = await this.withMatchLimit(player, () =>
        this.matchManager.add([
          newRematch(this.matchManager.loader.gameOf(record), record, player, seat),
        ]),
      );
      await this.matchManager.change(matchId, (current) => ({ ...current, rematchId: id }));
      return { matchId: id };
    });
  }

  async decline(player: Player, { matchId }: RequestBody<'match:decline'>): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.matchManager.apply(matchId, { type: 'decline', playerId: player.id }),
    );
  }

  async setPaused(player: Player, matchId: string, isPaused: boolean): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.matchManager.apply(matchId, { type: 'pause', playerId: player.id, isPaused }),
    );
  }

  async rename(player: Player): Promise<void> {
    const command = { type: 'reseat', playerId: player.id, player } as const;
    // In a tournament, the name is the organiser's to change.
    const seated = this.matchManager.active
      .of(player.id)
      .filter(({ record }) => record.tournamentId === null);
    await Promise.all(seated.map(({ record }) => this.matchManager.apply(record.id, command)));
  }

  leaveAll(playerId: string): Promise<void> {
    return this.playerLocks.run(playerId, async () => {
      // Looked up anew each time, since leaving a decided battle opens the next game of its series.
      for (let state; (state = this.matchManager.active.of(playerId)[0]);) {
        await this.matchManager.applyIfActive(state.record.id, {
          type: 'leave',
          playerId,
          quitsSeries: true,
        });
      }
      for (const { record } of this.matchManager.active.offeredTo(playerId))
        await this.matchManager.apply(record.id, { type: 'abandon' });
    });
  }

  requireBelowMatchLimit(playerId: string): Promise<void> {
    const count = this.matchManager.active.of(playerId).length;
    if (count < this.limits.matchesPerPlayer) return Promise.resolve();
    const cause = `you already sit in ${count} unfinished matches`;
    return Promise.reject(requestError('ERR_RATE_LIMIT', `${cause}; finish or leave one first`));
  }

  private withSeatLock<Value>(
    player: Player,
    matchId: string,
    task: () => Promise<Value>,
  ): Promise<Value> {
    return this.seatLocks.run(`${player.id} ${matchId}`, task);
  }

  private withMatchLimit<Value>(player: Player, takeSeat: () => Promise<Value>): Promise<Value> {
    return this.playerLocks.run(player.id, async () => {
      await this.requireBelowMatchLimit(player.id);
      return takeSeat();
    });
  }
}
