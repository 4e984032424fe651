import { message } from '../text/message.ts';
import { fail } from './result.ts';

/** For a replay that has no ticks. A page finds this in a worker, where its macros do not work. */
export const NO_BATTLE = fail(
  'ERR_NOT_FOUND',
  message('replay.noBattle', 'this match was forfeited, so there is no battle to show'),
);
