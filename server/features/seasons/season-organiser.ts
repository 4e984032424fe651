import type { Answers } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { newId, newRecoveryCode } from '../../lib/ids.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError } from '../../lib/request-error.ts';
import { formatCode, hashCode } from '../../lib/secrets.ts';
import {
  addOrganiser,
  type SeasonNights,
  type TournamentCreator,
  type TournamentResults,
} from '../tournaments/index.ts';
import { requireUnclosed, type SeasonRecords } from './season-records.ts';

export interface SeasonOrganiserDependencies {
  seasonNights: SeasonNights;
  tournamentCreator: TournamentCreator;
  tournamentResults: TournamentResults;
  limits: Limits;
}

/** "Night 3" is followed by "Night 4". A number that is not the night's own, such as a year, stays. */
export const nextNightName = (name: string, number: number): string =>
  name.replace(new RegExp(`(?<![\\d.:/-])${number}(?![\\d.:/-]|st|nd|rd|th)`), String(number + 1));

/** A season's life: its creation, settings, key, nights and end. */
export class SeasonOrganiser {
  /** By player for `create` and by season for `nextNight`, so that a double tap makes only one. */
  private readonly locks = new KeyedMutex();

  constructor(
    private readonly records: SeasonRecords,
    private readonly deps: SeasonOrganiserDependencies,
  ) {}

  create(
    player: Player,
    { name, counted }: RequestBody<'season:create'>,
  ): Promise<Answers['season:create']> {
    return this.locks.run(player.id, async () => {
      const own = (await this.records.of(player.id)).filter(({ organiserIds }) =>
        organiserIds.includes(player.id),
      );
      if (own.length >= this.deps.limits.seasonsPerPlayer) {
        throw requestError(
          'ERR_RATE_LIMIT',
          message('limits.seasons', 'you already organise {count} seasons; delete one first', {
            count: own.length,
          }),
        );
      }
      const [id, key] = [newId(), formatCode(newRecoveryCode())];
      await this.records.add({
        id,
        name,
        counted: counted ?? null,
        enrolsGuests: null,
        organiserIds: [player.id],
        keyHash: hashCode(key),
        members: [],
        requests: [],
        isClosed: false,
        createdAt: Date.now(),
      });
      return { seasonId: id, key };
    });
  }

  async claim(player: Player, { seasonId, code }: RequestBody<'season:claim'>): Promise<void> {
    await this.records.change(seasonId, (season) => {
      if (hashCode(code) !== season.keyHash)
        throw requestError(
          'ERR_FORBIDDEN',
          message('season.wrongKey', 'this key is mistyped, or a newer one has replaced it'),
        );
      addOrganiser(season, player.id);
    });
    await this.deps.seasonNights.addOrganiser(seasonId, player.id);
  }

  async replaceKey(player: Player, seasonId: string): Promise<{ key: string }> {
    const key = formatCode(newRecoveryCode());
    await this.records.changeAsOrganiser(player, seasonId, (season) => {
      season.keyHash = hashCode(key);
      season.organiserIds = [player.id];
    });
    await this.deps.seasonNights.resetKeys(seasonId, player.id);
    return { key };
  }

  edit(player: Player, { seasonId, ...changes }: RequestBody<'season:edit'>): Promise<void> {
    return this.records.changeAsOrganiser(player, seasonId, (season) => {
      Object.assign(season, changes);
    });
  }

  nextNight(player: Player, seasonId: string): Promise<{ tournamentId: string }> {
    return this.locks.run(seasonId, async () => {
      requireUnclosed(await this.records.findAsOrganiser(player, seasonId));
      const nights = (await this.deps.tournamentResults.ofSeason(seasonId)).map(
        ({ listed }) => listed,
      );
      const waiting = nights.find(({ phase }) => phase === 'open');
      if (waiting) return { tournamentId: waiting.id };
      const last = nights.at(-1);
      if (!last) {
        throw requestError(
          'ERR_WRONG_PHASE',
          message(
            'season.noNightToRepeat',
            'this season has no night to repeat; create a tournament with its seasonId',
          ),
        );
      }
      const name = nextNightName(last.name, nights.length);
      const { tournamentId } = await this.deps.tournamentCreator.repeatNight(player, last.id, name);
      return { tournamentId };
    });
  }

  async close(player: Player, { seasonId, closed }: RequestBody<'season:close'>): Promise<void> {
    const nights = await this.deps.tournamentResults.ofSeason(
      (await this.records.findAsOrganiser(player, seasonId)).id,
    );
    const unfinished = nights.find(({ listed }) => listed.phase !== 'finished');
    if (closed && unfinished) {
      throw requestError(
        'ERR_WRONG_PHASE',
        message('season.nightUnfinished', '{night} has not finished; end or delete it first', {
          night: quote(unfinished.listed.name),
        }),
      );
    }
    await this.records.changeAsOrganiser(player, seasonId, (season) => {
      season.isClosed = closed;
      if (closed) season.requests = [];
    });
  }

  /** The season goes last, so that an interrupted deletion can be asked again. */
  async delete(player: Player, seasonId: string): Promise<void> {
    await this.records.findAsOrganiser(player, seasonId);
    await this.deps.seasonNights.detach(seasonId);
    await this.records.remove(seasonId);
  }
}
