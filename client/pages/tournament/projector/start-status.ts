import { select, t } from '@lingui/core/macro';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import type { LoadoutKind } from '../../../games/game-client.ts';
import { nextDeadline } from '../progress.ts';

export interface StartStatus {
  text: string;
  /** The end of the time to build. */
  deadline?: number | null;
  /** The start of the battle, while it is counted down. */
  countdownTo?: number;
}

/** What a game that has yet to start is waiting for. */
export function startStatus(
  tournament: Tournament,
  { live }: Pairing,
  loadoutKind: LoadoutKind,
): StartStatus {
  if (tournament.phase === 'paused') return { text: t`Paused` };
  const deadline = live?.start ? null : live?.deadline;
  if (tournament.held) return { text: t`The start is held`, deadline };
  if (live?.start === 'countdown')
    return { text: t`Get ready`, countdownTo: live.deadline ?? undefined };
  if (live?.start === 'waiting')
    return { text: t`Waiting for the others`, deadline: nextDeadline(tournament) };
  return {
    text: select(loadoutKind, {
      army: 'Build your army',
      deck: 'Build your deck',
      fighter: 'Build your fighter',
      plan: 'Build your plan',
      other: 'Build your starting bonus',
    }),
    deadline,
  };
}
