import { EventEmitter } from 'node:events';
import type {
  Announcement,
  OverseenMessage,
  OverseenPlayer,
  Overview,
} from '../../../shared/protocol/operator.ts';
import type { Chat } from '../chat/index.ts';
import type { Log } from '../../lib/log.ts';
import type { MatchManager } from '../matches/match-manager.ts';
import type { Players } from '../players/index.ts';
import type { Presence } from '../presence/index.ts';
import { requestError } from '../../lib/request-error.ts';
import type { ModerationStatus, ModerationStore } from '../../store/moderation-store.ts';
import type { TournamentRunner } from '../tournaments/tournament-runner.ts';

const MAX_LISTED = 100;
const ADDRESS_BLOCK_MS = 24 * 3600_000;

interface Dependencies {
  store: ModerationStore;
  players: Players;
  presence: Presence;
  chat: Chat;
  matchManager: MatchManager;
  runner: TournamentRunner;
  log: Log;
}

interface ModerationEvents {
  /** What this player has said is taken back. */
  silenced: [playerId: string];
  announcement: [];
}

/** What the operator of a server can see and do. */
export class Moderation extends EventEmitter<ModerationEvents> {
  /** In memory, since a restart is what it announces. */
  private announced: Omit<Announcement, 'now'> | null = null;

  constructor(private readonly deps: Dependencies) {
    super();
  }

  get announcement(): Announcement | null {
    return this.announced && { ...this.announced, now: Date.now() };
  }

  /** Without a search, the players are the newest online and those under a sanction. */
  async overview(search?: string): Promise<Overview> {
    const { store, presence, matchManager, runner } = this.deps;
    const found: ModerationStatus[] = search
      ? await store.search(search, MAX_LISTED)
      : [
          ...(await store.withIds(presence.newest(MAX_LISTED))),
          ...(await store.mutedOrBanned(Date.now(), MAX_LISTED)),
        ];
    const ids = new Set(found.map(({ id }) => id));
    const matches = search
      ? [...new Set([...ids].flatMap((id) => matchManager.active.of(id)))]
      : matchManager.active.all();
    const messages = await this.messages(search ? [...ids] : undefined);
    return {
      counts: {
        online: presence.size,
        matches: matchManager.active.size,
        tournaments: runner.active.size,
      },
      players: found
        .filter(({ id }) => ids.delete(id))
        .map((player) => this.present(player))
        .sort((a, b) => a.name.localeCompare(b.name)),
      messages,
      matches: matches.slice(-MAX_LISTED).map(({ record: { id, game, phase, invite, seats } }) => ({
        ...{ id, game, phase, private: invite !== null },
        players: seats.flatMap((seat) => seat?.name ?? []),
      })),
      tournaments: [...runner.active.values()]
        .slice(-MAX_LISTED)
        .map(({ id, terms }) => ({ id, name: terms.name, private: terms.private })),
      announcement: this.announcement,
    };
  }

  /** For 0 minutes it lifts the mute. */
  async mute(playerId: string, minutes: number): Promise<void> {
    const { players, store, log } = this.deps;
    await players.find(playerId);
    await store.mute(playerId, minutes > 0 ? Date.now() + minutes * 60_000 : null);
    log.info({ playerId, minutes }, 'the operator set a mute');
    if (minutes > 0) this.emit('silenced', playerId);
  }

  /** Anyone can make a new player, so a ban may also close the player's address to new ones for a day. */
  async ban(playerId: string, blockAddress: boolean): Promise<void> {
    const { players, presence, store, log } = this.deps;
    await players.find(playerId);
    const address = blockAddress ? presence.addressOf(playerId) : null;
    if (address === undefined)
      throw requestError('ERR_WRONG_PHASE', 'the player is offline, so their address is not known');
    await store.ban(
      playerId,
      address === null ? null : { address, until: Date.now() + ADDRESS_BLOCK_MS },
    );
    log.info({ playerId, blockAddress }, 'the operator banned a player');
    this.emit('silenced', playerId);
    await players.ban(playerId);
  }

  async unban(playerId: string): Promise<void> {
    const { players, store, log } = this.deps;
    const player = await players.find(playerId);
    await store.unban(playerId);
    log.info({ playerId }, 'the operator lifted a ban');
    await players.unban(player);
  }

  async requireUnblockedAddress(address: string): Promise<void> {
    if (await this.deps.store.isBlocked(address, Date.now())) {
      throw requestError(
        'ERR_FORBIDDEN',
        'the operator has closed your network to new players for now',
      );
    }
  }

  async abort(matchId: string): Promise<void> {
    const { phase } = await this.deps.matchManager.apply(matchId, { type: 'cancel' });
    if (phase !== 'aborted')
      throw requestError('ERR_WRONG_PHASE', 'this match has already finished');
    this.deps.log.info({ matchId }, 'the operator aborted a match');
  }

  async deleteTournament(tournamentId: string): Promise<void> {
    await this.deps.runner.remove(tournamentId, () => undefined);
    this.deps.log.info({ tournamentId }, 'the operator deleted a tournament');
  }

  announce(news: { text: string; restartInSeconds?: number } | null): void {
    const restartAt = news?.restartInSeconds ? Date.now() + news.restartInSeconds * 1000 : null;
    this.announced = news && { text: news.text, restartAt };
    this.deps.log.info({ announcement: this.announced }, 'the operator set the announcement');
    this.emit('announcement');
  }

  private async messages(playerIds?: string[]): Promise<OverseenMessage[]> {
    const messages = await this.deps.chat.everywhere(playerIds);
    const authors = await this.deps.store.withIds(messages.map(({ playerId }) => playerId));
    return messages.flatMap((message) => {
      const author = authors.find(({ id }) => id === message.playerId);
      return author ? { ...message, author: this.present(author) } : [];
    });
  }

  private present({ id, name, mutedUntil, isBanned }: ModerationStatus): OverseenPlayer {
    const { presence } = this.deps;
    return {
      id,
      name,
      online: presence.isOnline(id),
      address: presence.addressOf(id) ?? null,
      mutedUntil: (mutedUntil ?? 0) > Date.now() ? mutedUntil : null,
      banned: isBanned === 1,
    };
  }
}
