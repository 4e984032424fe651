export { recordHighScore } from './high-scores.ts';
export { Profiles } from './profiles.ts';
export { rateMatches } from './rate-match.ts';
export { Ratings } from './ratings.ts';
