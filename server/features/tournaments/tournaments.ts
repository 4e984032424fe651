import { EventEmitter } from 'node:events';
import type { Player } from '../../../shared/protocol/http.ts';
import type { ListedTournament, Tournament } from '../../../shared/protocol/tournament.ts';
import { message } from '../../../shared/text/message.ts';
import type { Log } from '../../lib/log.ts';
import { requestError, unlessNotFound } from '../../lib/request-error.ts';
import { hashCode } from '../../lib/secrets.ts';
import type { TournamentStore } from '../../store/tournament-store.ts';
import { participantsOf } from '../../store/tournament-record.ts';
import type { Drafts, GameAndRules, MatchIndex } from '../matches/index.ts';
import type { Presence } from '../presence/index.ts';
import { entrantOf, requireUnfinished, withdraw } from './draw/entrants.ts';
import { isActive } from './draw/pairings.ts';
import { addOrganiser, addSeasonOrganisers } from './organiser-key.ts';
import { listTournament, presentTournament } from './present.ts';
import { enterPlayer } from './season/entries.ts';
import type { SeasonHooks } from './season/hooks.ts';
import { claimSeat } from './seat-transfer.ts';
import type { Predictions } from './show/predictions.ts';
import { passOver } from './slices.ts';
import type {
  Edit,
  TournamentEvents,
  TournamentRunner,
  TournamentState,
} from './tournament-runner.ts';

const MAX_LISTED = 20;

export interface TournamentsDependencies {
  store: TournamentStore;
  matchIndex: MatchIndex;
  drafts: Drafts;
  presence: Presence;
  seasons: () => SeasonHooks;
  addresses: () => string[];
  log: Log;
}

/** Tournaments as entrants, spectators and the rest of the server use them. */
export class Tournaments extends EventEmitter<TournamentEvents> {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly predictions: Predictions,
    private readonly deps: TournamentsDependencies,
  ) {
    super();
    runner.on('change', (tournament, before) => this.emit('change', tournament, before));
    runner.on('deleted', (tournament) => this.emit('deleted', tournament));
    // A tournament's view also shows who is ready, who is online and what was predicted.
    predictions.on('change', (id) => {
      runner
        .find(id)
        .then((tournament) => this.emit('change', tournament, null), unlessNotFound)
        .catch((error: unknown) =>
          deps.log.error({ err: error, tournamentId: id }, 'could not send a tournament'),
        );
    });
    deps.matchIndex.on('change', ({ id, tournamentId, endedAt }) => {
      const tournament = runner.active.get(tournamentId ?? '');
      // A round's first matches are announced while its last are still being stored.
      if (tournament?.matchIds.includes(id) && endedAt === null)
        this.emit('change', tournament, null);
    });
    deps.presence.on('change', (playerId) => {
      for (const tournament of runner.activeOf(playerId)) this.emit('change', tournament, null);
    });
  }

  start(): Promise<void> {
    return this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** The rules under which a participant's draft for this tournament is kept. */
  async rulesFor(playerId: string, id: string): Promise<GameAndRules> {
    const tournament = await this.runner.find(id);
    if (!participantsOf(tournament).includes(playerId))
      throw requestError(
        'ERR_FORBIDDEN',
        message('tournament.notEntered', 'you have not entered this tournament'),
      );
    const { game, rules } = tournament.terms;
    return { game, rules };
  }

  countActive(): Promise<number> {
    return Promise.resolve(this.runner.active.size);
  }

  activeIdsOf(playerId: string): Promise<string[]> {
    return Promise.resolve(this.runner.activeOf(playerId).map(({ id }) => id));
  }

  find(id: string): Promise<TournamentState> {
    return this.runner.find(id);
  }

  /** The unfinished tournaments, or those that one player has entered or organises. */
  active(playerId?: string): Promise<TournamentState[]> {
    return Promise.resolve(
      playerId ? this.runner.activeOf(playerId) : [...this.runner.active.values()],
    );
  }

  /** What clients may see of it. If it has changed since and is unfinished, they get the newer state. */
  async present(tournament: TournamentState): Promise<Tournament> {
    const predictions = await this.predictions.all(tournament.id);
    const { online, active } = this.runner;
    return passOver(tournament, async () => {
      const open = await this.runner.matchesOf(tournament.id);
      return presentTournament(active.get(tournament.id) ?? tournament, {
        matches: new Map(open.map((match) => [match.id, match])),
        predictions,
        online,
        addresses: this.deps.addresses,
      });
    });
  }

  async view(id: string): Promise<Tournament> {
    return this.present(await this.find(id));
  }

  async recentOf(playerId: string): Promise<ListedTournament[]> {
    return (await this.deps.store.of(playerId, MAX_LISTED)).map(listTournament);
  }

  /** For the lobby. One that waits for its organiser is listed only while they are online. */
  async listed(): Promise<ListedTournament[]> {
    const isAttended = ({ phase, organiserIds }: TournamentState): boolean =>
      phase === 'running' || organiserIds.some((id) => this.runner.online.has(id));
    return (await this.active())
      .filter((tournament) => !tournament.terms.private && isAttended(tournament))
      .slice(0, MAX_LISTED)
      .map(listTournament);
  }

  join(player: Player, id: string): Promise<{ tournament: Tournament }> {
    return this.change(id, (record) => enterPlayer(record, player, this.deps.seasons()));
  }

  leave(player: Player, id: string): Promise<{ tournament: Tournament }> {
    return this.change(id, (record) => {
      const entrant = entrantOf(record, player.id);
      if (entrant) withdraw(record, entrant, 'left');
      else if (record.phase !== 'open')
        throw requestError(
          'ERR_FORBIDDEN',
          message('tournament.notEntered', 'you have not entered this tournament'),
        );
    });
  }

  async setBreak(player: Player, id: string, isOnBreak: boolean): Promise<void> {
    await this.runner.change(id, (record) => {
      const entrant = entrantOf(record, player.id);
      if (!entrant || !isActive(entrant))
        throw requestError(
          'ERR_FORBIDDEN',
          message('tournament.notIn', 'you are not in this tournament'),
        );
      if (record.terms.format !== 'continuous')
        throw requestError(
          'ERR_WRONG_PHASE',
          message('tournament.noBreaks', 'only a continuous event has breaks to take'),
        );
      requireUnfinished(record);
      if (isOnBreak) entrant.onBreak = 'chosen';
      else delete entrant.onBreak;
    });
  }

  /** The organiser's key makes the player an organiser, and a seat code gives them that seat. */
  claim(player: Player, id: string, code: string): Promise<{ tournament: Tournament }> {
    return this.change(id, async (record) => {
      const hash = hashCode(code);
      if (hash !== record.keyHash) await claimSeat(record, player.id, hash, this.deps.drafts);
      else addOrganiser(record, player.id);
      await addSeasonOrganisers(record, this.deps.seasons());
    });
  }

  /** For the server's operator, so it asks for no organiser. */
  remove(id: string): Promise<void> {
    return this.runner.remove(id);
  }

  private async change(id: string, edit: Edit): Promise<{ tournament: Tournament }> {
    return { tournament: await this.present(await this.runner.change(id, edit)) };
  }
}
