import { select, t } from '@lingui/core/macro';
import type { Result } from '../../../shared/engine/result.ts';
import { isPractice, type Match, type OwnSeat } from '../../../shared/protocol/match.ts';
import type { LoadoutKind } from '../../games/game-client.ts';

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
  kind: LoadoutKind;
  isLegal: boolean;
  /** The server has the draft on the screen, or it has only just been sent. */
  isSynced: boolean;
  /** The match is part of continuous play, where missing it leads to a break. */
  isContinuous?: boolean;
}

/** Says which loadout will fight, by what the server has confirmed. */
export function seatStatus(situation: Situation): string {
  const { match, own, kind, isLegal, isSynced, isContinuous } = situation;
  if (own.loadout !== null) {
    if (!isSynced)
      return select(kind, {
        army: 'These changes are not sent yet. Your earlier army still counts.',
        deck: 'These changes are not sent yet. Your earlier deck still counts.',
        fighter: 'These changes are not sent yet. Your earlier fighter still counts.',
        plan: 'These changes are not sent yet. Your earlier plan still counts.',
        other: 'These changes are not sent yet. Your earlier starting bonus still counts.',
      });
    // A tournament may start the battle long after both are ready.
    return match.tournamentId === null
      ? t`Saved. You may still change it until both are ready.`
      : t`Saved. You may still change it until the battle starts.`;
  }
  if (match.phase === 'waiting' || isPractice(match))
    return isLegal
      ? select(kind, {
          army: 'Your army stays secret until the battle.',
          deck: 'Your deck stays secret until the battle.',
          fighter: 'Your fighter stays secret until the battle.',
          plan: 'Your plan stays secret until the battle.',
          other: 'Your starting bonus stays secret until the battle.',
        })
      : '';
  if (isSynced && isContinuous)
    return t`Press Ready. If time runs out, what you have built is sent for you, and you may be put on a break.`;
  if (isSynced) {
    return match.series !== null && match.series.number > match.series.bestOf
      ? t`The same choice as before may tie again. If time runs out, this one is sent for you.`
      : select(kind, {
          army: 'Press Ready. If time runs out, this army is sent for you.',
          deck: 'Press Ready. If time runs out, this deck is sent for you.',
          fighter: 'Press Ready. If time runs out, this fighter is sent for you.',
          plan: 'Press Ready. If time runs out, this plan is sent for you.',
          other: 'Press Ready. If time runs out, this starting bonus is sent for you.',
        });
  }
  if (own.standby === null) {
    return isLegal
      ? t`The server does not have your choice yet. If time runs out now, you forfeit.`
      : t`If time runs out now, you forfeit.`;
  }
  if (!isLegal)
    return select(kind, {
      army: 'If time runs out, your last legal army fights.',
      deck: 'If time runs out, your last legal deck fights.',
      fighter: 'If time runs out, your last legal fighter fights.',
      plan: 'If time runs out, your last legal plan fights.',
      other: 'If time runs out, your last legal starting bonus fights.',
    });
  const fallback = select(kind, {
    army: 'If time runs out now, your earlier army fights.',
    deck: 'If time runs out now, your earlier deck fights.',
    fighter: 'If time runs out now, your earlier fighter fights.',
    plan: 'If time runs out now, your earlier plan fights.',
    other: 'If time runs out now, your earlier starting bonus fights.',
  });
  return [t`The server does not have these changes yet.`, fallback].join(' ');
}
