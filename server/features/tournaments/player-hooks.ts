import { DELETED_PLAYER } from '../../../shared/protocol/profile.ts';
import { message } from '../../../shared/text/message.ts';
import { unlessNotFound } from '../../lib/request-error.ts';
import type { Entrant, TournamentRecord } from '../../store/tournament-record.ts';
import type { TournamentStore } from '../../store/tournament-store.ts';
import type { PlayerHooks } from '../players/index.ts';
import { resume } from './draw/advance.ts';
import { entrantOf, withdraw } from './draw/entrants.ts';
import { addToLog, placeholderFor } from './draw/log.ts';
import { forgetFormerPlayer } from './seat-transfer.ts';
import type { TournamentRunner } from './tournament-runner.ts';

/** What happens in tournaments when a player is banned or deletes their data. */
export class TournamentPlayerHooks implements PlayerHooks {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly store: TournamentStore,
  ) {}

  async release(playerId: string): Promise<void> {
    await this.inEach(this.runner.activeOf(playerId), (id) =>
      this.runner.change(id, (record) => {
        const entrant = entrantOf(record, playerId);
        if (entrant && record.phase !== 'finished') withdraw(record, entrant, 'left');
      }),
    );
  }

  /** Ranks the player last in every tournament that they entered, the finished ones too. */
  ban(playerId: string): Promise<void> {
    return this.editEntrant(playerId, (record, entrant) => {
      if (record.phase !== 'finished') withdraw(record, entrant, 'left');
      if (entrant.isBanned) return;
      entrant.isBanned = true;
      if (record.phase === 'open') return;
      addToLog(
        record,
        Date.now(),
        message('log.banned', "{name} was removed by the server's operator.", {
          name: placeholderFor(entrant.id),
        }),
      );
    });
  }

  /** Restores their ranks. Where the ban withdrew them, they stay withdrawn. */
  unban(playerId: string): Promise<void> {
    return this.editEntrant(playerId, (record, entrant) => {
      delete entrant.isNameHidden;
      if (!entrant.isBanned) return;
      delete entrant.isBanned;
      if (record.phase === 'open') return;
      addToLog(
        record,
        Date.now(),
        message('log.unbanned', "The server's operator undid the removal of {name}.", {
          name: placeholderFor(entrant.id),
        }),
      );
    });
  }

  /** A tournament that is under way goes on without its organiser. */
  async forget(playerId: string): Promise<void> {
    await this.inEach(await this.store.of(playerId), async (id) => {
      const { phase, organiserIds } = await this.runner.change(id, (record) => {
        const entrant = entrantOf(record, playerId);
        const nobody = { name: DELETED_PLAYER.name, loadout: null, seatCode: null };
        if (entrant)
          Object.assign(entrant, nobody, { playerId: `${DELETED_PLAYER.id}-${entrant.id}` });
        forgetFormerPlayer(record, playerId);
        record.organiserIds = record.organiserIds.filter((each) => each !== playerId);
        if (record.organiserIds.length > 0) return;
        resume(record, Date.now());
        delete record.isHeld;
      });
      if (phase === 'open' && organiserIds.length === 0) await this.runner.remove(id);
    });
  }

  private async editEntrant(
    playerId: string,
    edit: (record: TournamentRecord, entrant: Entrant) => void,
  ): Promise<void> {
    await this.inEach(await this.store.of(playerId), (id) =>
      this.runner.change(id, (record) => {
        const entrant = entrantOf(record, playerId);
        if (entrant) edit(record, entrant);
      }),
    );
  }

  /** Skips one that has been deleted meanwhile. */
  private async inEach(
    tournaments: TournamentRecord[],
    task: (id: string) => Promise<unknown>,
  ): Promise<void> {
    for (const { id } of tournaments) await task(id).catch(unlessNotFound);
  }
}
