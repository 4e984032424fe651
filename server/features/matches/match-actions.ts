import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Answers } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { DELETED_PLAYER } from '../../../shared/protocol/profile.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { message } from '../../../shared/text/message.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { demandOf } from '../capacity/index.ts';
import type { MatchHosts } from './match-host.ts';
import type { IndexQueries } from './match-index.ts';
import type { MatchLoader } from './match-loader.ts';
import type { Matches } from './matches.ts';
import { newMatch, newRematch } from './new-match.ts';
import { requireSeat, seatOf } from './seats.ts';

export interface ActionDependencies {
  hosts: MatchHosts;
  index: IndexQueries;
  loader: MatchLoader;
  games: Catalogue;
  limits: Limits;
}

function requireRematchable(record: MatchRecord): void {
  if (record.phase !== 'finished')
    throw requestError(
      'ERR_WRONG_PHASE',
      message('match.rematchTooEarly', 'only a finished match has a rematch'),
    );
  if (seatOf(record, DELETED_PLAYER.id) !== undefined)
    throw requestError(
      'ERR_NOT_FOUND',
      message('match.opponentDeleted', 'your opponent has deleted their player'),
    );
  if (record.tournamentId !== null)
    throw requestError(
      'ERR_FORBIDDEN',
      message('match.noRematchInTournament', 'a match of a tournament has no rematch'),
    );
  if (record.series?.nextId)
    throw requestError(
      'ERR_WRONG_PHASE',
      message('match.noRematchInSeries', 'the series goes on; only its last game has a rematch'),
    );
}

/** What players can do with matches. It runs on the node that has the player's connection. */
export class MatchActions {
  /** By player, so that seats taken in parallel cannot pass the limit together. */
  private readonly playerLocks = new KeyedMutex();
  /** By player and match, so that a submit sent right behind a join cannot overtake it. */
  private readonly seatLocks = new KeyedMutex();
  private readonly hosts: MatchHosts;

  constructor(
    private readonly deps: ActionDependencies,
    private readonly matches: Matches,
  ) {
    this.hosts = deps.hosts;
  }

  async create(
    player: Player,
    request: RequestBody<'match:create'>,
  ): Promise<Answers['match:create']> {
    const game = valueOrThrow(this.deps.games.find(request.game));
    return this.withMatchLimit(player, async () => {
      // So that no bot searches for a loadout in vain.
      if (request.opponent === 'bot') await this.matches.admit(game, null, 0);
      const record = await newMatch(game, request, player);
      const { tickMs, invite } = record;
      const id = await this.matches.admit(game, tickMs);
      await this.hosts.create(id, { ...record, id });
      return invite === null ? { matchId: id } : { matchId: id, invite };
    });
  }

  async join(
    player: Player,
    { matchId, invite }: RequestBody<'match:join'>,
  ): Promise<Answers['match:join']> {
    const match = await this.withSeatLock(player, matchId, async () => {
      const record = await this.deps.loader.require(matchId);
      if (seatOf(record, player.id) !== undefined) return record;
      return this.withMatchLimit(player, async () => {
        // A match that has long waited for an opponent has given up its room.
        if (record.phase === 'waiting') await this.admitOnItsNode(record);
        return this.hosts.apply(matchId, { type: 'join', player, invite });
      });
    });
    return { seat: requireSeat(match, player.id) };
  }

  submit(player: Player, { matchId, loadout }: RequestBody<'match:submit'>): Promise<void> {
    return this.withSeatLock(player, matchId, () => this.hosts.submit(matchId, player.id, loadout));
  }

  async input(
    player: Player,
    { matchId, seq, input }: RequestBody<'match:input'>,
  ): Promise<Answers['match:input']> {
    return { queued: await this.hosts.input(matchId, player.id, seq, input) };
  }

  async leave(player: Player, { matchId }: RequestBody<'match:leave'>): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.hosts.apply(matchId, { type: 'leave', playerId: player.id }),
    );
  }

  /** The first player to ask opens the rematch, and the second joins it. */
  async rematch(
    player: Player,
    { matchId }: RequestBody<'match:rematch'>,
  ): Promise<Answers['match:rematch']> {
    const { loader } = this.deps;
    const record = await loader.require(matchId);
    const seat = requireSeat(record, player.id);
    requireRematchable(record);
    const earlier = record.rematchId === null ? undefined : await loader.find(record.rematchId);
    let opened: MatchRecord | undefined;
    const rematchId =
      earlier && !hasEnded(earlier.phase)
        ? earlier.id
        : await this.withMatchLimit(player, async () => {
            opened = await newRematch(loader.gameOf(record), record, player, seat);
            await this.admitOnItsNode(opened);
            return this.hosts.addRematch(matchId, opened, record.rematchId);
          });
    if (rematchId !== opened?.id) await this.join(player, { matchId: rematchId });
    return { matchId: rematchId };
  }

  async decline(player: Player, { matchId }: RequestBody<'match:decline'>): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.hosts.apply(matchId, { type: 'decline', playerId: player.id }),
    );
  }

  async setPaused(player: Player, matchId: string, isPaused: boolean): Promise<void> {
    await this.withSeatLock(player, matchId, () =>
      this.hosts.apply(matchId, { type: 'pause', playerId: player.id, isPaused }),
    );
  }

  async rename(player: Player): Promise<void> {
    const command = { type: 'reseat', playerId: player.id, player } as const;
    // In a tournament, the name is the organiser's to change.
    const seated = (await this.deps.index.active(player.id)).filter(
      ({ tournamentId }) => tournamentId === null,
    );
    await Promise.all(seated.map(({ id }) => this.hosts.applyIfActive(id, command)));
  }

  leaveAll(playerId: string): Promise<void> {
    const { index } = this.deps;
    return this.playerLocks.run(playerId, async () => {
      const left = new Set<string>();
      // Looked up anew each time, since leaving a decided battle opens the next game of its series.
      const next = async (): Promise<string | undefined> =>
        (await index.pendingFor(playerId)).matchIds.find((id) => !left.has(id));
      for (let id; (id = await next());) {
        left.add(id);
        await this.hosts.applyIfActive(id, { type: 'leave', playerId, quitsSeries: true });
      }
      for (const { matchId } of (await index.pendingFor(playerId)).offers)
        await this.hosts.apply(matchId, { type: 'abandon' });
    });
  }

  async requireBelowMatchLimit(playerId: string): Promise<void> {
    const { index, limits } = this.deps;
    const count = (await index.pendingFor(playerId)).matchIds.length;
    if (count < limits.matchesPerPlayer) return;
    throw requestError(
      'ERR_RATE_LIMIT',
      message(
        'limits.matches',
        'you already sit in {count} unfinished matches; finish or leave one first',
        { count },
      ),
    );
  }

  private admitOnItsNode(record: MatchRecord): Promise<void> {
    return this.hosts.admit(record.id, demandOf(this.deps.loader.gameOf(record), record.tickMs));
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
