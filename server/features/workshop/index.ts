import { resolveRules, type Catalogue } from '../../../shared/engine/catalogue.ts';
import type { SavedLoadout } from '../../../shared/protocol/http.ts';
import type { RouteBody } from '../../../shared/protocol/routes.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { isId, newId } from '../../lib/ids.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { LoadoutStore } from '../../store/loadout-store.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';

/** Saved loadouts. They live on the server so that they follow a player to another device. */
export class Workshop {
  private readonly locks = new KeyedMutex();

  constructor(
    private readonly store: LoadoutStore,
    private readonly games: Catalogue,
    private readonly limits: Limits,
  ) {}

  list(playerId: string): Promise<SavedLoadout[]> {
    return this.store.of(playerId);
  }

  /** Replaces one of the same game and name. */
  save(playerId: string, request: RouteBody<'POST /api/me/loadouts'>): Promise<SavedLoadout> {
    const { name } = request;
    const game = valueOrThrow(this.games.find(request.game));
    const rules = valueOrThrow(resolveRules(game, request.rules));
    const loadout = valueOrThrow(game.parseLoadout(request.loadout, rules.values));
    return this.locks.run(playerId, async () => {
      const all = await this.store.of(playerId);
      const existing = all.find((each) => each.game === game.id && each.name === name);
      if (!existing && all.length >= this.limits.savedLoadoutsPerPlayer) {
        throw requestError(
          'ERR_RATE_LIMIT',
          message('limits.savedLoadouts', 'you have saved {count} already; delete one first', {
            count: all.length,
          }),
        );
      }
      const id = existing?.id ?? newId();
      const saved = { id, game: game.id, rules: rules.name, name, loadout, savedAt: Date.now() };
      await this.store.put(playerId, saved);
      return saved;
    });
  }

  async remove(playerId: string, id: string): Promise<void> {
    if (isId(id) && (await this.store.remove(playerId, id))) return;
    throw requestError(
      'ERR_NOT_FOUND',
      message('workshop.notSaved', 'you have saved nothing as {id}', { id: quote(id) }),
    );
  }
}
