import { plural, t } from '@lingui/core/macro';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { isolated } from '../../ui/player-name.ts';
import { entrantName } from '../tournament/labels.ts';
import { isUnderWay, playingNow } from '../tournament/progress.ts';

export interface Wait {
  text: string;
  /** The battle that is shown before this one. */
  watchId?: string;
}

const UNEXPLAINED = { text: t`The tournament starts the battle with a countdown.` };

/** Why a match whose players are both ready has not started. Spectators have no `tournament`. */
export function waitOf(matchId: string, isPaused: boolean, tournament?: Tournament): Wait {
  if (isPaused) return { text: t`The tournament is paused.` };
  if (!tournament) return UNEXPLAINED;
  if (tournament.held) return { text: t`The organiser is holding the start.` };
  const others = playingNow(tournament).filter(({ matchIds }) => !matchIds.includes(matchId));
  const shown = others.find((each) => isUnderWay(each) || each.live?.start === 'countdown');
  if (shown) {
    const [first = '', second = ''] = shown.sides.map((id) =>
      isolated(entrantName(tournament, id)),
    );
    return {
      text: t`This battle comes after ${first} against ${second}.`,
      watchId: shown.live?.matchId,
    };
  }
  const building = others.flatMap(({ live }) => live?.waitingFor ?? []).length;
  if (building === 0) return UNEXPLAINED;
  return {
    text: plural(building, {
      one: 'The battles wait for one player who is still building.',
      other: 'The battles wait for # players who are still building.',
    }),
  };
}
