import { t } from '@lingui/core/macro';

/** The small words that follow an entrant's name in a list. */
export const NOTES = {
  out: t({ message: 'out', context: 'entrant', comment: 'Knocked out.' }),
  left: t({ message: 'withdrew', context: 'entrant' }),
  removed: t({ message: 'removed', context: 'entrant' }),
  onBreak: t({ message: 'on a break', context: 'entrant' }),
  away: t({ message: 'away', context: 'entrant', comment: 'Offline.' }),
  bot: t`bot`,
  guest: t({ message: 'guest', context: 'entrant', comment: 'No member of the season.' }),
};
