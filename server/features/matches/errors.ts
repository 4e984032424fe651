import { message } from '../../../shared/text/message.ts';

export const MATCH_ENDED = message('match.ended', 'this match has ended');
