import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import { findGame } from '../../games/registry.ts';
import { plural } from '../../ui/text.ts';
import { durationText } from './labels.ts';

export const settingsSummary = ({
  game,
  format,
  rounds,
  minutes,
  topCut,
  bestOf,
  rules,
  rated,
}: Tournament): string =>
  [
    findGame(game)?.name,
    FORMAT_NAMES[format],
    rounds && plural(rounds, 'round'),
    minutes && durationText(minutes),
    topCut && `top ${topCut} cut`,
    bestOf > 1 && `best of ${bestOf}`,
    `${rules.name} rules`,
    rated && 'rated',
  ]
    .filter(Boolean)
    .join(' · ');

/** In the device's time zone, with the day unless that is today. */
export function startSentence(startsAt: number, isPast = false): string {
  const date = new Date(startsAt);
  const time = date.toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' });
  if (date.toDateString() === new Date().toDateString())
    return isPast ? `It was due to start at ${time}.` : `It starts today at ${time}.`;
  const day = date.toLocaleDateString(undefined, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
  return isPast ? `It was due to start on ${day} at ${time}.` : `It starts on ${day} at ${time}.`;
}
