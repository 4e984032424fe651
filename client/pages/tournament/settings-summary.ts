import { plural, t } from '@lingui/core/macro';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import type { GameClient } from '../../games/game-client.ts';
import { rulesName } from '../../games/rules-name.ts';
import { formatDate } from '../../i18n/format.ts';
import { translated } from '../../i18n/translate.ts';
import { durationText } from './labels.ts';

const rulesText = (preset: string): string =>
  t({
    message: `${preset} rules`,
    comment: 'The name of a set of rules, such as fair. It may follow a colon.',
  });

export const settingsSummary = (
  { format, rounds, minutes, topCut, bestOf, rules, rated }: Tournament,
  game: GameClient,
): string =>
  [
    game.name,
    translated(FORMAT_NAMES[format]),
    rounds && plural(rounds, { one: '# round', other: '# rounds' }),
    minutes && durationText(minutes),
    topCut && t({ message: `top ${topCut} cut`, comment: 'The best so many go on to a knockout.' }),
    bestOf > 1 && t`best of ${bestOf}`,
    rulesText(rulesName(game, rules.name)),
    rated && t`rated`,
  ]
    .filter(Boolean)
    .join(' · ');

/** In the device's time zone, with the day unless that is today. */
export function startSentence(startsAt: number, isPast = false): string {
  const date = new Date(startsAt);
  const time = formatDate(date, { hour: 'numeric', minute: '2-digit' });
  if (date.toDateString() === new Date().toDateString())
    return isPast ? t`It was due to start at ${time}.` : t`It starts today at ${time}.`;
  const day = formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' });
  return isPast ? t`It was due to start on ${day} at ${time}.` : t`It starts on ${day} at ${time}.`;
}
