import type { Result } from '../../../shared/engine/result.ts';
import { isPractice, type Match, type OwnSeat } from '../../../shared/protocol/match.ts';

/** The submitted loadout, or else the fallback loadout (`standby`). Null means a forfeit. */
export const loadoutAtDeadline = ({ loadout, standby }: OwnSeat): unknown => loadout ?? standby;

export const isOnServer = (draft: Result<unknown>, own: OwnSeat): boolean =>
  draft.ok && JSON.stringify(draft.value) === JSON.stringify(loadoutAtDeadline(own));

/** Once both are ready, a match's `deadline` is the start of its battle instead. */
export const submitDeadline = ({ start, deadline }: Match): number | null =>
  start ? null : deadline;

export const startDeadline = ({ start, deadline }: Match): number | null =>
  start === 'countdown' ? deadline : null;

interface Situation {
  match: Match;
  own: OwnSeat;
  noun: string;
  isLegal: boolean;
  /** The server has the draft on the screen, or it has only just been sent. */
  isSynced: boolean;
  /** The match is part of continuous play, where missing it leads to a break. */
  isContinuous?: boolean;
}

/** Says which loadout will fight, by what the server has confirmed. */
export function seatStatus(situation: Situation): string {
  const { match, own, noun, isLegal, isSynced, isContinuous } = situation;
  if (own.loadout !== null) {
    if (!isSynced) return `These changes are not sent yet. Your earlier ${noun} still counts.`;
    // A tournament may start the battle long after both are ready.
    return match.tournamentId === null
      ? 'Saved. You may still change it until both are ready.'
      : 'Saved. You may still change it until the battle starts.';
  }
  if (match.phase === 'waiting' || isPractice(match))
    return isLegal ? `Your ${noun} stays secret until the battle.` : '';
  if (isSynced && isContinuous)
    return `Press Ready. If time runs out, this ${noun} fights, and you may be put on a break.`;
  if (isSynced) {
    return match.series !== null && match.series.number > match.series.bestOf
      ? `The same ${noun} as before may tie again. If time runs out, this one is sent for you.`
      : `Press Ready. If time runs out, this ${noun} is sent for you.`;
  }
  if (own.standby === null) {
    return isLegal
      ? `The server does not have this ${noun} yet. If time runs out now, you forfeit.`
      : 'If time runs out now, you forfeit.';
  }
  return isLegal
    ? `The server does not have these changes yet. If time runs out now, your earlier ${noun} fights.`
    : `If time runs out, your last legal ${noun} fights.`;
}
