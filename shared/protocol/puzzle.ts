import type { z } from 'zod';
import type * as schemas from './schemas/puzzle.ts';

export type PuzzleView = z.infer<typeof schemas.puzzleSchema>;
export type CoursePuzzleView = z.infer<typeof schemas.coursePuzzleSchema>;
export type DailyPuzzleView = z.infer<typeof schemas.dailyPuzzleSchema>;
export type ChallengeView = z.infer<typeof schemas.challengeSchema>;
export type PuzzleProgress = z.infer<typeof schemas.puzzleProgressSchema>;
export type AttemptReply = z.infer<typeof schemas.attemptSchema>;
export type PuzzleSummary = z.infer<typeof schemas.puzzleSummarySchema>;
export type DailyStandings = z.infer<typeof schemas.dailyStandingsSchema>;
export type DailyStanding = DailyStandings['standings'][number];
