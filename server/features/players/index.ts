import { EventEmitter } from 'node:events';
import type { Credentials, Player, RecoveryStatus } from '../../../shared/protocol/http.ts';
import {
  BANNED_NAME,
  DELETED_PLAYER,
  type PlayerChange,
} from '../../../shared/protocol/profile.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { isId, newId, newRecoveryCode, newToken } from '../../lib/ids.ts';
import { requestError } from '../../lib/request-error.ts';
import { formatCode, hashCode, hashSecret } from '../../lib/secrets.ts';
import type { PlayerRecord, PlayerStore } from '../../store/player-store.ts';

/** How another feature keeps its own data in step with what happens to a player. */
export interface PlayerHooks {
  rename?(player: Player): Promise<unknown>;
  /** Removes the player from queues, matches or tournaments, before an erasure or a ban. */
  release(playerId: string): Promise<unknown>;
  /** After `release`, when the player deletes their data. */
  forget?(playerId: string): Promise<unknown>;
  /** After `release`, when the player is banned. */
  ban?(playerId: string): Promise<unknown>;
  unban?(playerId: string): Promise<unknown>;
}

interface PlayerEvents {
  renamed: [player: Player];
  /** The token that their connections used is no longer valid. */
  revoked: [playerId: string];
  /** What others see of them has changed, and every hook has run. */
  changed: [change: PlayerChange];
}

function requireNoBan({ isBanned }: PlayerRecord): void {
  if (isBanned)
    throw requestError(
      'ERR_FORBIDDEN',
      message('players.banned', 'the operator has banned this player'),
    );
}

/** Accounts: names, tokens and recovery codes. */
export class Players extends EventEmitter<PlayerEvents> {
  private readonly beingErased = new Set<string>();

  constructor(
    private readonly store: PlayerStore,
    private readonly hooks: readonly PlayerHooks[],
  ) {
    super();
  }

  async register(name: string): Promise<Credentials> {
    const player = { id: newId(), name };
    const token = newToken();
    await this.store.add(player, hashSecret(token));
    return { ...player, token };
  }

  async identify(token: unknown): Promise<Player> {
    const found =
      typeof token === 'string' && (await this.store.find('token_hash', hashSecret(token)));
    if (!found || this.beingErased.has(found.id)) {
      throw requestError(
        'ERR_UNAUTHORIZED',
        message('players.unknownToken', 'this server does not know that token'),
      );
    }
    requireNoBan(found);
    return { id: found.id, name: found.name };
  }

  async find(id: string): Promise<PlayerRecord> {
    const found = isId(id) && (await this.store.find('id', id));
    if (!found)
      throw requestError(
        'ERR_NOT_FOUND',
        message('players.notFound', 'there is no player {id}', { id: quote(id) }),
      );
    return found;
  }

  async rename(id: string, name: string): Promise<Player> {
    const player = { id, name };
    await this.store.update(id, { name });
    this.emit('renamed', player);
    for (const hook of this.hooks) await hook.rename?.(player);
    this.emit('changed', { ...player, change: 'renamed' });
    return player;
  }

  recoveryStatus(id: string): Promise<RecoveryStatus> {
    return this.store.recoveryStatus(id);
  }

  /** The player's earlier code stops working. */
  async newRecoveryCode(id: string): Promise<string> {
    const code = newRecoveryCode();
    await this.store.update(id, { recovery_hash: hashCode(code) });
    return formatCode(code);
  }

  /** The code stays valid, or an answer lost to bad Wi-Fi would lock the player out for ever. */
  async recover(code: string): Promise<Credentials> {
    const found = await this.store.find('recovery_hash', hashCode(code));
    if (!found) {
      throw requestError(
        'ERR_UNAUTHORIZED',
        message(
          'players.wrongRecoveryCode',
          'this code is mistyped, or a newer one has replaced it',
        ),
      );
    }
    requireNoBan(found);
    const token = newToken();
    await this.store.update(found.id, { token_hash: hashSecret(token) });
    this.emit('revoked', found.id);
    return { id: found.id, name: found.name, token };
  }

  /** Carries out a ban that has been stored. */
  async ban(id: string): Promise<void> {
    await this.revoke(id);
    for (const hook of this.hooks) await hook.ban?.(id);
    this.emit('changed', { id, name: BANNED_NAME, change: 'banned' });
  }

  async unban({ id, name }: Player): Promise<void> {
    for (const hook of this.hooks) await hook.unban?.(id);
    this.emit('changed', { id, name, change: 'unbanned' });
  }

  /** The token is stored until the last step, so that an interrupted erasure can be asked again. */
  async erase(id: string): Promise<void> {
    this.beingErased.add(id);
    try {
      await this.revoke(id);
      for (const hook of this.hooks) await hook.forget?.(id);
      await this.store.erase(id);
      this.emit('changed', { id, name: DELETED_PLAYER.name, change: 'deleted' });
    } finally {
      this.beingErased.delete(id);
    }
  }

  /** Closes the player's connections, and removes them from all that they take part in. */
  private async revoke(id: string): Promise<void> {
    this.emit('revoked', id);
    for (const hook of this.hooks) await hook.release(id);
  }
}
