import type { Player } from '../../../shared/protocol/http.ts';
import { DELETED_PLAYER } from '../../../shared/protocol/profile.ts';
import type { ListedTournament, Tournament } from '../../../shared/protocol/tournament.ts';
import type { Drafts } from '../matches/drafts.ts';
import { RequestError, requestError } from '../../lib/request-error.ts';
import { hashCode } from '../../lib/secrets.ts';
import { membersOf, type Entrant, type TournamentRecord } from '../../store/tournament-record.ts';
import type { TournamentStore } from '../../store/tournament-store.ts';
import type { TournamentRunner, Edit } from './tournament-runner.ts';
import { resume } from './draw/advance.ts';
import { placeholderFor, addToLog } from './draw/log.ts';
import { enter, entrantOf, requireUnfinished, withdraw } from './draw/entrants.ts';
import { listTournament, presentTournament, type SocketServices } from './present.ts';

const MAX_LISTED = 20;
const MAX_ORGANISERS = 10;
const MAX_FORMER_PLAYERS = 10;

function forgetFormerPlayer({ entrants }: TournamentRecord, playerId: string): void {
  for (const entrant of entrants)
    entrant.formerPlayerIds &&= entrant.formerPlayerIds.filter((each) => each !== playerId);
}

async function claimSeat(
  draft: TournamentRecord,
  playerId: string,
  hash: string,
  drafts: Drafts,
): Promise<void> {
  const entrant = draft.entrants.find(({ seatCode }) => seatCode?.hash === hash);
  if (!entrant || (entrant.seatCode?.isUsed && entrant.playerId !== playerId)) {
    throw requestError(
      'ERR_FORBIDDEN',
      'this code is mistyped, used or replaced; ask the organiser for a new one',
    );
  }
  if (entrant.playerId === playerId) return;
  requireUnfinished(draft);
  if (entrantOf(draft, playerId))
    throw requestError('ERR_FORBIDDEN', 'you already have a seat in this tournament');
  const built = await drafts.find(entrant.playerId, draft.terms);
  if (built !== null) await drafts.saveForTerms(playerId, draft.terms, built);
  forgetFormerPlayer(draft, playerId);
  const formerPlayerIds = [...(entrant.formerPlayerIds ?? []), entrant.playerId];
  entrant.formerPlayerIds = formerPlayerIds.slice(-MAX_FORMER_PLAYERS);
  Object.assign(entrant, { playerId, seatCode: { hash, isUsed: true } });
  addToLog(draft, Date.now(), `The seat of ${placeholderFor(entrant.id)} moved to another device.`);
}

/** What entrants and visitors can do with tournaments. */
export class Tournaments {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly store: TournamentStore,
    private readonly world: SocketServices,
    private readonly drafts: Drafts,
  ) {}

  present(tournament: TournamentRecord): Tournament {
    return presentTournament(tournament, this.world);
  }

  async view(id: string): Promise<Tournament> {
    return this.present(await this.runner.find(id));
  }

  membersOf(tournament: TournamentRecord): string[] {
    return membersOf(tournament);
  }

  unfinishedOf(playerId: string): TournamentRecord[] {
    return [...this.runner.active.values()].filter((each) => membersOf(each).includes(playerId));
  }

  async recentOf(playerId: string): Promise<ListedTournament[]> {
    return (await this.store.of(playerId, MAX_LISTED)).map(listTournament);
  }

  /** For the lobby. Strangers are not sent to wait for an organiser who is away. */
  listed(): ListedTournament[] {
    const isAlive = ({ phase, organiserIds }: TournamentRecord): boolean =>
      phase === 'running' || organiserIds.some((id) => this.world.presence.isOnline(id));
    return [...this.runner.active.values()]
      .filter((tournament) => !tournament.terms.private && isAlive(tournament))
      .slice(0, MAX_LISTED)
      .map(listTournament);
  }

  async change(id: string, edit: Edit): Promise<{ tournament: Tournament }> {
    return { tournament: this.present(await this.runner.change(id, edit)) };
  }

  join(player: Player, id: string): Promise<{ tournament: Tournament }> {
    return this.change(id, (draft) => enter(draft, player));
  }

  leave(player: Player, id: string): Promise<{ tournament: Tournament }> {
    return this.change(id, (draft) => {
      const entrant = entrantOf(draft, player.id);
      if (entrant) withdraw(draft, entrant, 'left');
      else if (draft.phase !== 'open')
        throw requestError('ERR_FORBIDDEN', 'you have not entered this tournament');
    });
  }

  /**
   * The organiser's key gives control, and a seat code gives that seat. Only the seat moves: an
   * organiser must not be able to take over a player's rating or saved armies.
   */
  claim(player: Player, id: string, code: string): Promise<{ tournament: Tournament }> {
    return this.change(id, async (draft) => {
      const hash = hashCode(code);
      if (hash !== draft.keyHash) await claimSeat(draft, player.id, hash, this.drafts);
      else
        draft.organiserIds = [...new Set([...draft.organiserIds, player.id])].slice(
          -MAX_ORGANISERS,
        );
    });
  }

  async release(playerId: string): Promise<void> {
    await this.inEach(this.unfinishedOf(playerId), (id) =>
      this.runner.change(id, (draft) => {
        const entrant = entrantOf(draft, playerId);
        if (entrant && draft.phase !== 'finished') withdraw(draft, entrant, 'left');
      }),
    );
  }

  /** Ranks the player last in every tournament that they entered, the finished ones too. */
  ban(playerId: string): Promise<void> {
    return this.editEntrant(playerId, (draft, entrant) => {
      if (draft.phase !== 'finished') withdraw(draft, entrant, 'left');
      if (entrant.isBanned) return;
      entrant.isBanned = true;
      if (draft.phase === 'open') return;
      addToLog(
        draft,
        Date.now(),
        `${placeholderFor(entrant.id)} was removed by the server's operator.`,
      );
    });
  }

  /** Gives back their ranks. Where the ban withdrew them, they stay withdrawn. */
  unban(playerId: string): Promise<void> {
    return this.editEntrant(playerId, (draft, entrant) => {
      delete entrant.isNameHidden;
      if (!entrant.isBanned) return;
      delete entrant.isBanned;
      if (draft.phase === 'open') return;
      addToLog(
        draft,
        Date.now(),
        `The server's operator undid the removal of ${placeholderFor(entrant.id)}.`,
      );
    });
  }

  /** A tournament that is under way goes on without its organiser. */
  async forget(playerId: string): Promise<void> {
    await this.inEach(await this.store.of(playerId), async (id) => {
      const { phase, organiserIds } = await this.runner.change(id, (draft) => {
        const entrant = entrantOf(draft, playerId);
        const nobody = { name: DELETED_PLAYER.name, loadout: null, seatCode: null };
        if (entrant)
          Object.assign(entrant, nobody, { playerId: `${DELETED_PLAYER.id}-${entrant.id}` });
        forgetFormerPlayer(draft, playerId);
        draft.organiserIds = draft.organiserIds.filter((each) => each !== playerId);
        if (draft.organiserIds.length === 0) resume(draft, Date.now());
      });
      if (phase === 'open' && organiserIds.length === 0)
        await this.runner.remove(id, () => undefined);
    });
  }

  private async editEntrant(
    playerId: string,
    edit: (draft: TournamentRecord, entrant: Entrant) => void,
  ): Promise<void> {
    await this.inEach(await this.store.of(playerId), (id) =>
      this.runner.change(id, (draft) => {
        const entrant = entrantOf(draft, playerId);
        if (entrant) edit(draft, entrant);
      }),
    );
  }

  /** Skips one that has been deleted meanwhile. */
  private async inEach(
    tournaments: TournamentRecord[],
    task: (id: string) => Promise<unknown>,
  ): Promise<void> {
    for (const { id } of tournaments) {
      await task(id).catch((error: unknown) => {
        if (!(error instanceof RequestError && error.info.code === 'ERR_NOT_FOUND')) throw error;
      });
    }
  }
}
