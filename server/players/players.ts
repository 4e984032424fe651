import { createHash } from 'node:crypto';
import type { Credentials, Player } from '../../shared/protocol/http.ts';
import { newId, newToken } from '../ids.ts';
import { refusal } from '../refusal.ts';
import type { PlayerStore } from '../store/player-store.ts';

/** A token is 200 random bits, so a fast unsalted hash is enough. */
const hash = (token: string): string => createHash('sha256').update(token).digest('hex');

export class Players {
  constructor(private readonly store: PlayerStore) {}

  async register(name: string): Promise<Credentials> {
    const player = { id: newId(), name };
    const token = newToken();
    await this.store.add(player, hash(token));
    return { ...player, token };
  }

  async identify(token: unknown): Promise<Player> {
    const player = typeof token === 'string' && (await this.store.findByTokenHash(hash(token)));
    if (!player) throw refusal('ERR_UNAUTHORIZED', 'this server does not know that token');
    return player;
  }
}
