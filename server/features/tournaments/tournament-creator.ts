import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Answers } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { message } from '../../../shared/text/message.ts';
import { newRecoveryCode } from '../../lib/ids.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { formatCode } from '../../lib/secrets.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import type { Matches } from '../matches/index.ts';
import { addBots } from './bots.ts';
import type { TournamentRunner } from './tournament-runner.ts';
import { makeDraw } from './draw/advance.ts';
import { activeEntrants } from './draw/pairings.ts';
import { newTournament, requireFutureStart, termsOf, withoutSeason } from './new-tournament.ts';
import { addSeasonOrganisers } from './organiser-key.ts';
import { requireOrganiser } from './organiser.ts';
import type { SeasonHooks } from './season/hooks.ts';

const MIN_REHEARSAL_ENTRANTS = 8;
const REHEARSAL = { private: true, tickMs: 250, breakSeconds: 12, rated: false, startsAt: null };
const REHEARSAL_MINUTES = 2;

type Created = Answers['tournament:create'];

/** Creates tournaments: from scratch, as a copy, or as a rehearsal with bots. */
export class TournamentCreator {
  /** By player, so that tournaments made in parallel cannot pass the limit together. */
  private readonly locks = new KeyedMutex();

  constructor(
    private readonly runner: TournamentRunner,
    private readonly matches: Matches,
    private readonly games: Catalogue,
    private readonly limits: Limits,
    private readonly seasons: () => SeasonHooks,
  ) {}

  create(player: Player, request: RequestBody<'tournament:create'>): Promise<Created> {
    requireFutureStart(request.startsAt);
    return this.add(player, { terms: termsOf(request, this.games), address: null });
  }

  /** The same settings, with no entrants, no set start time and no season. */
  async clone(player: Player, id: string): Promise<Created> {
    const { terms, address } = requireOrganiser(await this.runner.find(id), player);
    return this.add(player, { terms: { ...withoutSeason(terms), startsAt: null }, address });
  }

  /** A copy of a season's night, seeded by the table. */
  async repeatNight(player: Player, id: string, name: string): Promise<Created> {
    const { terms, address } = await this.runner.find(id);
    const next = { ...terms, name, seeding: 'season', startsAt: null } as const;
    return this.add(player, { terms: next, address });
  }

  /** A quick, private copy with a bot for every entrant, which starts at once. */
  async rehearse(player: Player, id: string, name?: string): Promise<Created> {
    const original = requireOrganiser(await this.runner.find(id), player);
    const terms = {
      ...withoutSeason(original.terms),
      ...REHEARSAL,
      minutes: original.terms.minutes && Math.min(original.terms.minutes, REHEARSAL_MINUTES),
      name: name ?? `Rehearsal: ${original.terms.name.replace(/^Rehearsal: /, '')}`,
    };
    const size = Math.max(MIN_REHEARSAL_ENTRANTS, activeEntrants(original).length);
    await this.matches.admit(valueOrThrow(this.games.find(terms.game)), terms.tickMs, size / 2);
    const created = await this.add(player, { ...original, terms });
    await this.runner.change(created.tournamentId, async (record) => {
      await addBots(record, size, 'normal');
      await makeDraw(record);
    });
    return created;
  }

  private add(
    player: Player,
    { terms, address }: Pick<TournamentRecord, 'terms' | 'address'>,
  ): Promise<Created> {
    return this.locks.run(player.id, async () => {
      const own = [...this.runner.active.values()].filter(({ organiserIds }) =>
        organiserIds.includes(player.id),
      );
      if (own.length >= this.limits.tournamentsPerPlayer) {
        throw requestError(
          'ERR_RATE_LIMIT',
          message(
            'limits.tournaments',
            'you already organise {count} unfinished tournaments; end or delete one first',
            { count: own.length },
          ),
        );
      }
      const key = formatCode(newRecoveryCode());
      const tournament = { ...newTournament(terms, player.id, key), address };
      if (terms.seasonId) await this.seasons().admitNight(terms.seasonId, player);
      await addSeasonOrganisers(tournament, this.seasons());
      await this.runner.add(tournament);
      return { tournamentId: tournament.id, key };
    });
  }
}
