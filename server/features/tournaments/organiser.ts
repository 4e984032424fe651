import { isDeepStrictEqual } from 'node:util';
import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { capacityOf, MAX_ENTRANTS } from '../../../shared/tournaments/formats.ts';
import { newRecoveryCode } from '../../lib/ids.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { formatCode, hashCode } from '../../lib/secrets.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';
import { addBots } from './bots.ts';
import type { TournamentRunner, Edit } from './tournament-runner.ts';
import { endEarly, isInBreak, pause, postpone, resume } from './draw/advance.ts';
import { clearQueue } from './draw/continuous.ts';
import { correctResult } from './draw/correct-result.ts';
import { placeholderFor, addToLog } from './draw/log.ts';
import { distinctName } from './draw/names.ts';
import { activeEntrants, isActive } from './draw/pairings.ts';
import { reinstate, requireEntrant, requireUnfinished, withdraw } from './draw/entrants.ts';
import { editedTerms, requireSeasonToSeedBy } from './new-tournament.ts';
import { addSeasonOrganisers, resetKey } from './organiser-key.ts';
import { seedByHand, type SeedingSources } from './seeding.ts';
import { chooseFeatured } from './show/featured.ts';
import { startTournament } from './start.ts';
import type { Tournaments } from './tournaments.ts';
import type { Drafts, Matches } from '../matches/index.ts';

type About = RequestBody<'tournament:start'>;
type Changed = Promise<{ tournament: Tournament }>;

export interface OrganiserDependencies extends SeedingSources {
  drafts: Drafts;
  games: Catalogue;
  matches: Matches;
  addresses: () => string[];
}

export function requireOrganiser(tournament: TournamentRecord, { id }: Player): TournamentRecord {
  if (tournament.organiserIds.includes(id)) return tournament;
  throw requestError(
    'ERR_FORBIDDEN',
    message('tournament.onlyOrganiser', 'only the organiser of this tournament can do that'),
  );
}

function requireOpen({ phase }: TournamentRecord): void {
  if (phase !== 'open')
    throw requestError(
      'ERR_WRONG_PHASE',
      message('tournament.started', 'this tournament has already started'),
    );
}

function requireUnderWay(tournament: TournamentRecord): void {
  requireUnfinished(tournament);
  if (tournament.phase === 'open')
    throw requestError(
      'ERR_WRONG_PHASE',
      message('tournament.notStarted', 'this tournament has not started'),
    );
}

/** What only an organiser can do. What affects results goes in the public log. */
export class Organiser {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly tournaments: Tournaments,
    private readonly deps: OrganiserDependencies,
  ) {}

  changeSettings(player: Player, request: RequestBody<'tournament:edit'>): Changed {
    return this.edit(player, request, async (record) => {
      requireOpen(record);
      const terms = editedTerms(record.terms, request, this.deps.games);
      const [entered, capacity] = [activeEntrants(record).length, capacityOf(terms.format)];
      if (entered > capacity) {
        throw requestError(
          'ERR_BAD_REQUEST',
          message(
            'tournament.formatTooSmall',
            'format: it has room for {capacity}, and {entered} have entered',
            { capacity, entered },
          ),
        );
      }
      const { name, language } = terms;
      if (entered > 0 && !isDeepStrictEqual(terms, { ...record.terms, name, language }))
        addToLog(record, Date.now(), message('log.settingsChanged', 'The settings were changed.'));
      // What an entrant built under the old rules still fights, if the new ones allow it.
      const game = valueOrThrow(this.deps.games.find(terms.game));
      for (const entrant of record.entrants.filter(({ botLevel }) => !botLevel)) {
        const saved = await this.deps.drafts.find(entrant.playerId, record.terms);
        const checked = game.parseLoadout(saved ?? entrant.loadout, terms.rules.values);
        entrant.loadout = checked.ok && terms.game === record.terms.game ? checked.value : null;
      }
      if (terms.format !== 'continuous') clearQueue(record);
      record.terms = terms;
    });
  }

  start(player: Player, request: About): Changed {
    return this.edit(player, request, async (record) => {
      requireOpen(record);
      await startTournament(record, this.deps);
    });
  }

  seed(player: Player, request: RequestBody<'tournament:seed'>): Changed {
    return this.edit(player, request, (record) => {
      requireOpen(record);
      if (request.playerIds && request.seeding !== 'manual') {
        throw requestError('ERR_BAD_REQUEST', forPrograms("playerIds needs seeding: 'manual'"));
      }
      record.terms.seeding = request.seeding;
      requireSeasonToSeedBy(record.terms);
      seedByHand(record, request.playerIds ?? []);
    });
  }

  addBots(player: Player, request: RequestBody<'tournament:addBots'>): Changed {
    return this.edit(player, request, (record) =>
      addBots(record, request.count, request.botLevel ?? 'normal'),
    );
  }

  rename(player: Player, request: RequestBody<'tournament:rename'>): Changed {
    return this.edit(player, request, (record) => {
      const entrant = requireEntrant(record, request.playerId);
      const others = record.entrants.filter((each) => each !== entrant);
      entrant.name = distinctName(request.name, others);
    });
  }

  remove(player: Player, request: RequestBody<'tournament:remove'>): Changed {
    return this.edit(player, request, (record) => {
      const entrant = requireEntrant(record, request.playerId);
      if (entrant.absence === 'removed') return;
      withdraw(record, entrant, 'removed');
      if (record.phase !== 'open')
        addToLog(
          record,
          Date.now(),
          message('log.removed', '{name} was removed.', { name: placeholderFor(entrant.id) }),
        );
    });
  }

  removePredictor(player: Player, request: RequestBody<'tournament:removePredictor'>): Changed {
    return this.edit(player, request, (record) => {
      const others = (record.removedPredictorIds ?? []).filter((id) => id !== request.playerId);
      record.removedPredictorIds = request.removed
        ? [...others, request.playerId].slice(-MAX_ENTRANTS)
        : others;
    });
  }

  reinstate(player: Player, request: RequestBody<'tournament:reinstate'>): Changed {
    return this.edit(player, request, (record) => {
      const entrant = requireEntrant(record, request.playerId);
      if (isActive(entrant)) return;
      reinstate(record, entrant, Date.now());
      if (record.phase !== 'open')
        addToLog(
          record,
          Date.now(),
          message('log.reinstated', '{name} was reinstated.', { name: placeholderFor(entrant.id) }),
        );
    });
  }

  async newSeatCode(
    player: Player,
    request: RequestBody<'tournament:seatCode'>,
  ): Promise<{ code: string }> {
    const code = formatCode(newRecoveryCode());
    await this.edit(player, request, (record) => {
      const entrant = requireEntrant(record, request.playerId);
      requireUnfinished(record);
      if (entrant.botLevel)
        throw requestError(
          'ERR_BAD_REQUEST',
          message('tournament.botNeedsNoDevice', 'a house bot needs no device'),
        );
      entrant.seatCode = { hash: hashCode(code), isUsed: false };
    });
    return { code };
  }

  /** Extends every deadline for a loadout or a turn, and the break if there is one. */
  async addTime(player: Player, request: RequestBody<'tournament:addTime'>): Changed {
    const { tournamentId, seconds } = request;
    const byMs = Math.round(seconds * 1000);
    await this.edit(player, request, async (record) => {
      requireUnderWay(record);
      const matches = await Promise.all(
        (await this.runner.matchesOf(tournamentId)).map(({ id }) =>
          this.deps.matches.apply(id, { type: 'extend', byMs }),
        ),
      );
      if (
        !isInBreak(record) &&
        !matches.some(({ deadline, heldMs }) => (deadline ?? heldMs) !== null)
      ) {
        throw requestError(
          'ERR_WRONG_PHASE',
          message(
            'tournament.noClockRunning',
            'no time was added, because no clock is running; pause to hold the next round',
          ),
        );
      }
      postpone(record, byMs);
      addToLog(
        record,
        Date.now(),
        seconds === 1
          ? message('log.secondAdded', '1 second was added.')
          : message('log.secondsAdded', '{seconds} seconds were added.', { seconds }),
      );
    });
    return { tournament: await this.tournaments.view(tournamentId) };
  }

  pause(player: Player, request: About): Changed {
    return this.edit(player, request, (record) => {
      requireUnderWay(record);
      pause(record, Date.now());
    });
  }

  resume(player: Player, request: About): Changed {
    return this.edit(player, request, (record) => {
      requireUnderWay(record);
      resume(record, Date.now());
    });
  }

  feature(player: Player, request: RequestBody<'tournament:feature'>): Changed {
    return this.edit(player, request, (record) => chooseFeatured(record, request.matchId));
  }

  hold(player: Player, request: RequestBody<'tournament:hold'>): Changed {
    return this.edit(player, request, (record) => {
      if (request.held) requireUnfinished(record);
      record.isHeld = request.held;
    });
  }

  correct(player: Player, request: RequestBody<'tournament:correct'>): Changed {
    return this.edit(player, request, (record) =>
      correctResult(record, request.pairingId, request.winnerId, Date.now()),
    );
  }

  end(player: Player, request: About): Changed {
    return this.edit(player, request, (record) => {
      if (record.endedEarly) return;
      requireUnderWay(record);
      endEarly(record);
      addToLog(record, Date.now(), message('log.endedEarly', 'The tournament was ended early.'));
    });
  }

  setAddress(player: Player, request: RequestBody<'tournament:address'>): Changed {
    return this.edit(player, request, (record) => {
      if (request.address !== null && !this.deps.addresses().includes(request.address)) {
        throw requestError(
          'ERR_BAD_REQUEST',
          message('tournament.unknownAddress', "address: not one of this server's addresses"),
        );
      }
      record.address = request.address;
    });
  }

  setLanguage(player: Player, request: RequestBody<'tournament:setLanguage'>): Changed {
    return this.edit(player, request, (record) => {
      record.terms.language = request.language;
    });
  }

  async replaceKey(player: Player, request: About): Promise<{ key: string }> {
    const key = formatCode(newRecoveryCode());
    await this.edit(player, request, (record) => {
      resetKey(record, key, player.id);
      return addSeasonOrganisers(record, this.deps.seasons());
    });
    return { key };
  }

  async delete(player: Player, { tournamentId }: About): Promise<void> {
    await this.runner.remove(tournamentId, (tournament) => requireOrganiser(tournament, player));
  }

  /** The organiser is checked under the tournament's lock, so a replaced key stops working at once. */
  private async edit(player: Player, { tournamentId }: About, edit: Edit): Changed {
    const changed = await this.runner.change(tournamentId, (record) =>
      edit(requireOrganiser(record, player)),
    );
    return { tournament: await this.tournaments.present(changed) };
  }
}
