import { t } from '@lingui/core/macro';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';

/** The next countdown to end, and what it starts. */
export function countdownOf(tournament: Tournament): { deadline: number; sentence: string } | null {
  const counting = tournament.pairings.filter(({ live }) => live?.start === 'countdown');
  const deadlines = counting.flatMap(({ live }) => live?.deadline ?? []);
  if (deadlines.length === 0) return null;
  const [first = '', second = ''] = (counting[0]?.playerIds ?? []).map((id) =>
    isolated(entrantName(tournament, id)),
  );
  return {
    deadline: Math.min(...deadlines),
    sentence:
      counting.length === 1
        ? t`${first} and ${second} are about to start.`
        : t`${{ count: counting.length }} battles are about to start.`,
  };
}

/** Why a pairing whose players are both ready has not started. Null for any other pairing. */
export function startSentence({ held, phase }: Tournament, { live }: Pairing): string | null {
  if (!live?.start) return null;
  if (phase === 'paused') return t`Both are ready, but the tournament is paused.`;
  if (live.start === 'countdown') return t`Both are ready, and the countdown is running.`;
  return held
    ? t`Both are ready, but the start is on hold.`
    : t`Both are ready, and wait to start.`;
}
