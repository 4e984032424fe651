import type { Rules } from '../../shared/games/towers/rules.ts';

/** The text formats of a state. Either can be used under any rules. */
export const STATE_FORMATS = ['standard', 'classic'] as const;

export type StateFormat = (typeof STATE_FORMATS)[number];

/** The format that a bot is sent unless it asks for another. */
export const formatOf = ({ edition }: Rules): StateFormat =>
  edition === 'classic' ? 'classic' : 'standard';
