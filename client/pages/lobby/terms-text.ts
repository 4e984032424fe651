import { t } from '@lingui/core/macro';

export const bestOfText = (bestOf: number): string => t`best of ${bestOf}`;

/** `preset` is the shown name of the rules. */
export const queueRulesText = (isRated: boolean, preset: string): string =>
  isRated ? t`Rated, ${preset} rules` : t`Unrated, ${preset} rules`;
