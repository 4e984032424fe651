import type { z } from 'zod';
import type { Player } from './http.ts';
import type { playerChangeSchema } from './schemas/player.ts';
import type * as schemas from './schemas/profile.ts';

export type Standing = z.infer<typeof schemas.standingSchema>;
export type Leaderboard = z.infer<typeof schemas.leaderboardSchema>;
export type HighScores = z.infer<typeof schemas.highScoresSchema>;
export type ScorePlace = z.infer<typeof schemas.scorePlaceSchema>;
export type GameProfile = z.infer<typeof schemas.gameProfileSchema>;
export type Profile = z.infer<typeof schemas.profileSchema>;
export type PastMatch = z.infer<typeof schemas.pastMatchSchema>;
export type History = z.infer<typeof schemas.historySchema>;
export type PlayerChange = z.infer<typeof playerChangeSchema>;

export const HIGH_SCORE_TABLE_LENGTH = 10;
/** Scores further down have no rank. */
export const RANKED_SCORES = 1000;

/** Replaces a player in their matches once they have deleted their data. */
export const DELETED_PLAYER: Player = { id: 'deleted-player', name: 'Deleted player' };

/** Shown in place of a player's name for as long as they are banned. */
export const BANNED_NAME = 'Banned player';
