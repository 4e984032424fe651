import type { z } from 'zod';
import type * as placings from './schemas/placings.ts';
import type * as roster from './schemas/roster.ts';
import type * as schemas from './schemas/season.ts';

export type Season = z.infer<typeof schemas.seasonSchema>;
export type ListedSeason = z.infer<typeof schemas.listedSeasonSchema>;
export type Night = z.infer<typeof schemas.nightSchema>;
export type Member = z.infer<typeof schemas.memberSchema>;
export type MemberStanding = z.infer<typeof schemas.memberStandingSchema>;
export type TeamStanding = z.infer<typeof schemas.teamStandingSchema>;
export type Roster = z.infer<typeof roster.rosterSchema>;
export type RosterImport = z.infer<typeof roster.rosterImportSchema>;
export type Membership = z.infer<typeof roster.membershipSchema>;
export type PastTournament = z.infer<typeof placings.pastTournamentSchema>;
export type PastTournaments = z.infer<typeof placings.pastTournamentsSchema>;
export type Placings = z.infer<typeof placings.placingsSchema>;
