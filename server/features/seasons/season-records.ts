import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Player } from '../../../shared/protocol/http.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { isId } from '../../lib/ids.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { requestError } from '../../lib/request-error.ts';
import type { SeasonRecord } from '../../store/season-record.ts';
import type { SeasonStore } from '../../store/season-store.ts';

export interface SeasonEvents {
  /** With `playerIds`, nothing has changed for anyone else. */
  change: [seasonId: string, playerIds?: string[]];
}

/** Synchronous, so that a season's lock is never held while waiting for a tournament's. */
type Edit<Value> = (season: SeasonRecord) => Value;

export function requireSeasonOrganiser(season: SeasonRecord, { id }: Player): SeasonRecord {
  if (season.organiserIds.includes(id)) return season;
  throw requestError(
    'ERR_FORBIDDEN',
    message('season.onlyOrganiser', 'only the organiser of this season can do that'),
  );
}

export function requireUnclosed({ isClosed }: SeasonRecord): void {
  if (isClosed)
    throw requestError('ERR_WRONG_PHASE', message('season.closed', 'this season is closed'));
}

/** All but who is checked in, which only the organisers and that player see. */
const publicPartOf = ({ members, ...season }: SeasonRecord): unknown => [
  { ...season, requests: null },
  members.map(({ id, name, team }) => [id, name, team]),
];

/** The players whose membership or request is not the same in both. */
function playersConcerned(before: SeasonRecord, after: SeasonRecord): string[] {
  const statesIn = ({ members, requests }: SeasonRecord): Map<string, string> =>
    new Map([
      ...members.flatMap(({ id, playerIds }) => playerIds.map((each) => [each, id] as const)),
      ...requests.map((each) => [each.playerId, JSON.stringify(each)] as const),
    ]);
  const [was, is] = [statesIn(before), statesIn(after)];
  return [...was.keys(), ...is.keys()].filter((id) => was.get(id) !== is.get(id));
}

/** Every change to a season goes through here, one at a time. It is stored, and then announced. */
export class SeasonRecords extends EventEmitter<SeasonEvents> {
  private readonly locks = new KeyedMutex();

  constructor(private readonly store: SeasonStore) {
    super();
  }

  async find(id: string): Promise<SeasonRecord> {
    const found = isId(id) && (await this.store.find(id));
    if (!found)
      throw requestError(
        'ERR_NOT_FOUND',
        message('season.notFound', 'there is no season {id}', { id: quote(id) }),
      );
    return found;
  }

  async findAsOrganiser(player: Player, id: string): Promise<SeasonRecord> {
    return requireSeasonOrganiser(await this.find(id), player);
  }

  of(playerId: string, limit?: number): Promise<SeasonRecord[]> {
    return this.store.of(playerId, limit);
  }

  add(season: SeasonRecord): Promise<void> {
    return this.store.save(season);
  }

  change<Value>(id: string, edit: Edit<Value>): Promise<Value> {
    return this.locks.run(id, async () => {
      const before = await this.find(id);
      const season = structuredClone(before);
      const value = edit(season);
      if (isDeepStrictEqual(season, before)) return value;
      await this.store.save(season);
      if (!isDeepStrictEqual(publicPartOf(season), publicPartOf(before))) this.emit('change', id);
      else this.emit('change', id, [...season.organiserIds, ...playersConcerned(before, season)]);
      return value;
    });
  }

  /** The organiser is checked under the lock, so a replaced key stops working at once. */
  changeAsOrganiser<Value>(player: Player, id: string, edit: Edit<Value>): Promise<Value> {
    return this.change(id, (season) => edit(requireSeasonOrganiser(season, player)));
  }

  async remove(id: string): Promise<void> {
    await this.locks.run(id, () => this.store.remove(id));
    this.emit('change', id);
  }
}
