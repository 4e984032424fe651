import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { DELETED_PLAYER } from '../../../../shared/protocol/profile.ts';
import { newRecoveryCode } from '../../../lib/ids.ts';
import { unlessNotFound } from '../../../lib/request-error.ts';
import type { TournamentRecord } from '../../../store/tournament-record.ts';
import type { TournamentStore } from '../../../store/tournament-store.ts';
import { entrantOf } from '../draw/entrants.ts';
import { withoutSeason } from '../new-tournament.ts';
import { addOrganiser, resetKey } from '../organiser-key.ts';
import type { Edit, TournamentRunner } from '../tournament-runner.ts';
import { isEntryOf } from './entries.ts';

interface NightEvents {
  /** With `playerIds`, only what these organisers see of the season has changed. */
  change: [seasonId: string, playerIds?: string[]];
}

const headingOf = ({ phase, terms }: TournamentRecord): unknown => [phase, terms];

const peopleIn = ({ entrants }: TournamentRecord): unknown =>
  entrants.map(({ playerId, memberId, name, absence }) => [playerId, memberId, name, absence]);

/** What a season does to all of its nights. Each method is safe to repeat. */
export class SeasonNights extends EventEmitter<NightEvents> {
  constructor(
    private readonly runner: TournamentRunner,
    private readonly store: TournamentStore,
  ) {
    super();
    runner.on('stored', (night, before) => this.report(night, before));
  }

  addOrganiser(seasonId: string, playerId: string): Promise<void> {
    return this.editEach(seasonId, (night) => addOrganiser(night, playerId));
  }

  /** Nobody is told the nights' new keys: the season's key gives control of them. */
  resetKeys(seasonId: string, playerId: string): Promise<void> {
    return this.editEach(seasonId, (night) => resetKey(night, newRecoveryCode(), playerId));
  }

  /** Gives a player's entries to a member, apart from those of `memberIds`, the present members. */
  creditGuest(
    seasonId: string,
    { playerId, memberId }: { playerId: string; memberId: string },
    memberIds: string[],
  ): Promise<void> {
    return this.editEach(seasonId, (night) => {
      const entrant = entrantOf(night, playerId);
      if (entrant && !isEntryOf({ allIds: memberIds }, entrant)) entrant.memberId = memberId;
    });
  }

  /** Takes a member's name out of the nights that they played, and leaves their players alone. */
  forgetMember(seasonId: string, allIds: string[]): Promise<void> {
    return this.editEach(seasonId, async (night) => {
      for (const entrant of night.entrants.filter((each) => isEntryOf({ allIds }, each))) {
        const { playerId, formerPlayerIds = [] } = entrant;
        await this.store.anonymiseSeats(night.id, [playerId, ...formerPlayerIds]);
        entrant.name = DELETED_PLAYER.name;
      }
    });
  }

  /** Makes the nights tournaments of no season. */
  detach(seasonId: string): Promise<void> {
    return this.editEach(seasonId, (night) => {
      night.terms = withoutSeason(night.terms);
      for (const entrant of night.entrants) {
        delete entrant.memberId;
        delete entrant.team;
      }
    });
  }

  private async editEach(seasonId: string, edit: Edit): Promise<void> {
    for (const id of await this.store.idsOfSeason(seasonId))
      await this.runner.change(id, edit).catch(unlessNotFound);
  }

  /** The results of single matches are left out, since a season shows none until the end. */
  private report(night: TournamentRecord, before: TournamentRecord | null): void {
    const { seasonId } = night.terms;
    if (!seasonId) return;
    const isSame = (partOf: (each: TournamentRecord) => unknown): boolean =>
      before !== null && isDeepStrictEqual(partOf(night), partOf(before));
    if (night.phase === 'finished' || !isSame(headingOf)) this.emit('change', seasonId);
    else if (!isSame(peopleIn)) this.emit('change', seasonId, night.organiserIds);
  }
}
