import type { z } from 'zod';
import type * as show from './schemas/show.ts';
import type * as schemas from './schemas/tournament.ts';

export { FORMATS, SEEDINGS, type Format, type Seeding } from './enums.ts';

export type Tournament = z.infer<typeof schemas.tournamentSchema>;
export type TournamentPhase = Tournament['phase'];
/** The settings that the organiser chose. */
export type TournamentTerms = z.infer<typeof schemas.tournamentSettingsSchema>;
export type Bracket = z.infer<typeof schemas.bracketSchema>;
export type Criterion = z.infer<typeof schemas.criterionSchema>;
export type EntrantStanding = z.infer<typeof schemas.entrantStandingSchema>;
export type Cause = z.infer<typeof schemas.causeSchema>;
export type Pairing = z.infer<typeof schemas.pairingSchema>;
export type ListedTournament = z.infer<typeof schemas.listedTournamentSchema>;
export type Predictor = z.infer<typeof schemas.predictorSchema>;
export type OwnPicks = z.infer<typeof show.ownPicksSchema>;
export type HeadToHead = z.infer<typeof show.headToHeadSchema>;
export type Highlight = z.infer<typeof show.highlightSchema>;
