import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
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
  loadoutKind: string,
): StartStatus {
  if (tournament.phase === 'paused') return { text: 'Paused' };
  const deadline = live?.start ? null : live?.deadline;
  if (tournament.held) return { text: 'The start is held', deadline };
  if (live?.start === 'countdown')
    return { text: 'Get ready', countdownTo: live.deadline ?? undefined };
  if (live?.start === 'waiting')
    return { text: 'Waiting for the others', deadline: nextDeadline(tournament) };
  return { text: `Build your ${loadoutKind}`, deadline };
}
