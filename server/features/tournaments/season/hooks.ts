import type { Player } from '../../../../shared/protocol/http.ts';

export interface SeasonMember {
  id: string;
  /** Also those of the members who were merged into this one. */
  allIds: string[];
  name: string;
  team: string | null;
  playerIds: string[];
}

/**
 * What a night asks of its season. These run under the tournament's lock, so a season must never
 * wait for a tournament while it holds its own. A deleted season has no organisers or members.
 */
export interface SeasonHooks {
  /** Throws unless the player may add a night. */
  admitNight(seasonId: string, player: Player): Promise<void>;
  /** They organise every night too. */
  organiserIds(seasonId: string): Promise<string[]>;
  members(seasonId: string): Promise<SeasonMember[]>;
  /** By member id, for those who have points. */
  ranks(seasonId: string): Promise<Map<string, number>>;
  /** Makes members of a finished night's guests, if the season does that. It is safe to repeat. */
  enrolGuests(seasonId: string, guests: Player[]): Promise<void>;
}
