import type { RequestName } from './requests.ts';

/** The server answers a repeat of these with `ok`, so a lost answer can be asked for again. */
export const SAFE_TO_REPEAT: readonly RequestName[] = [
  'match:join',
  'match:submit',
  'match:rematch',
  'match:decline',
  'match:pause',
  'match:resume',
  'match:watch',
  'queue:join',
  'queue:leave',
  'tournament:join',
  'tournament:watch',
  'tournament:claim',
];
