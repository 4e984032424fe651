import { EventEmitter } from 'node:events';
import type {
  Announcement,
  NodeLoad,
  OverviewMessage,
  OverviewPlayer,
  Overview,
} from '../../../shared/protocol/operator.ts';
import { message } from '../../../shared/text/message.ts';
import type { Chat } from '../chat/index.ts';
import type { Log } from '../../lib/log.ts';
import type { Players } from '../players/index.ts';
import type { Presence } from '../presence/index.ts';
import { requestError } from '../../lib/request-error.ts';
import type { ModerationStatus, ModerationStore } from '../../store/moderation-store.ts';
import { humanIdsIn, type Matches, type MatchIndex } from '../matches/index.ts';
import type { Tournaments } from '../tournaments/index.ts';

const MAX_LISTED = 100;
const ADDRESS_BLOCK_MS = 24 * 3600_000;

interface Dependencies {
  store: ModerationStore;
  players: Players;
  presence: Presence;
  chat: Chat;
  matches: Matches;
  matchIndex: MatchIndex;
  tournaments: Tournaments;
  nodeLoads: () => Promise<NodeLoad[]>;
  log: Log;
}

interface ModerationEvents {
  /** This player's chat messages have been deleted. */
  silenced: [playerId: string];
  announcement: [Announcement | null];
}

/** What the operator of a server can see and do. */
export class Moderation extends EventEmitter<ModerationEvents> {
  /** Not stored: it usually announces a restart, and should end with it. */
  private announced: Omit<Announcement, 'now'> | null = null;

  constructor(private readonly deps: Dependencies) {
    super();
  }

  announcement(): Promise<Announcement | null> {
    return Promise.resolve(this.announced && { ...this.announced, now: Date.now() });
  }

  /** Without a search, the players are the newest online and those muted or banned. */
  async overview(search?: string): Promise<Overview> {
    const { store, presence, matchIndex, tournaments } = this.deps;
    const [online, allMatches, allTournaments] = await Promise.all([
      presence.onlineIds(),
      matchIndex.active(),
      tournaments.active(),
    ]);
    const found: ModerationStatus[] = search
      ? await store.search(search, MAX_LISTED)
      : [
          ...(await store.withIds(online.slice(-MAX_LISTED))),
          ...(await store.mutedOrBanned(Date.now(), MAX_LISTED)),
        ];
    const ids = new Set(found.map(({ id }) => id));
    const listedMatches = search
      ? allMatches.filter((match) => humanIdsIn(match).some((id) => ids.has(id)))
      : allMatches;
    const messages = await this.messages(search ? [...ids] : undefined);
    const players = await Promise.all(
      found.filter(({ id }) => ids.delete(id)).map((player) => this.present(player)),
    );
    return {
      counts: {
        online: online.length,
        matches: allMatches.length,
        tournaments: allTournaments.length,
      },
      nodes: await this.deps.nodeLoads(),
      players: players.sort((a, b) => a.name.localeCompare(b.name)),
      messages,
      matches: listedMatches.slice(-MAX_LISTED).map(({ id, game, phase, invite, seats }) => ({
        ...{ id, game, phase, private: invite !== null },
        players: seats.flatMap((seat) => seat?.name ?? []),
      })),
      tournaments: allTournaments
        .slice(-MAX_LISTED)
        .map(({ id, terms }) => ({ id, name: terms.name, private: terms.private })),
      announcement: await this.announcement(),
    };
  }

  /** 0 minutes lifts the mute. */
  async mute(playerId: string, minutes: number): Promise<void> {
    const { players, store, log } = this.deps;
    await players.find(playerId);
    await store.mute(playerId, minutes > 0 ? Date.now() + minutes * 60_000 : null);
    log.info({ playerId, minutes }, 'the operator set a mute');
    if (minutes > 0) this.emit('silenced', playerId);
  }

  /** Anyone can make a new player, so a ban may also block sign-ups from their address for a day. */
  async ban(playerId: string, blockAddress: boolean): Promise<void> {
    const { players, presence, store, log } = this.deps;
    await players.find(playerId);
    const address = blockAddress ? (await presence.find(playerId))?.address : null;
    if (address === undefined)
      throw requestError(
        'ERR_WRONG_PHASE',
        message('operator.playerOffline', 'the player is offline, so their address is not known'),
      );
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
        message(
          'players.networkBlocked',
          'the operator has closed your network to new players for now',
        ),
      );
    }
  }

  async abort(matchId: string): Promise<void> {
    const { phase } = await this.deps.matches.apply(matchId, { type: 'cancel' });
    if (phase !== 'aborted')
      throw requestError(
        'ERR_WRONG_PHASE',
        message('operator.matchFinished', 'this match has already finished'),
      );
    this.deps.log.info({ matchId }, 'the operator aborted a match');
  }

  async deleteTournament(tournamentId: string): Promise<void> {
    await this.deps.tournaments.remove(tournamentId);
    this.deps.log.info({ tournamentId }, 'the operator deleted a tournament');
  }

  async announce(request: { text: string; restartInSeconds?: number } | null): Promise<void> {
    const restartAt = request?.restartInSeconds
      ? Date.now() + request.restartInSeconds * 1000
      : null;
    this.announced = request && { text: request.text, restartAt };
    this.deps.log.info({ announcement: this.announced }, 'the operator set the announcement');
    this.emit('announcement', await this.announcement());
  }

  private async messages(playerIds?: string[]): Promise<OverviewMessage[]> {
    const messages = await this.deps.chat.recentInAllRooms(playerIds);
    const statuses = await this.deps.store.withIds(messages.map(({ playerId }) => playerId));
    const authors = await Promise.all(statuses.map((status) => this.present(status)));
    return messages.flatMap((message) => {
      const author = authors.find(({ id }) => id === message.playerId);
      return author ? { ...message, author } : [];
    });
  }

  private async present({
    id,
    name,
    mutedUntil,
    isBanned,
  }: ModerationStatus): Promise<OverviewPlayer> {
    const online = await this.deps.presence.find(id);
    return {
      id,
      name,
      online: online !== undefined,
      address: online?.address ?? null,
      mutedUntil: (mutedUntil ?? 0) > Date.now() ? mutedUntil : null,
      banned: isBanned === 1,
    };
  }
}
