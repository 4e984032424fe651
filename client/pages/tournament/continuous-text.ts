import { plural, selectOrdinal, t } from '@lingui/core/macro';
import type { EntrantStanding, Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { CONTINUOUS_POINTS, STREAK_TO_DOUBLE } from '../../../shared/tournaments/formats.ts';
import { isolated } from '../../ui/player-name.ts';
import { entrantName } from './labels.ts';
import { playingNow } from './progress.ts';

export const countsDouble = ({ streak = 0 }: EntrantStanding): boolean =>
  streak >= STREAK_TO_DOUBLE;

/** What a decided pairing gave one of its players. Null for a loss, and outside continuous play. */
export function earnedSentence({ points, sides, winnerId }: Pairing, myId: string): string | null {
  const earned = points?.[sides.indexOf(myId)];
  if (earned === undefined) return null;
  const hasWon = winnerId === myId;
  if (earned === 0)
    return hasWon ? t`A second forfeit by the same opponent earns no points.` : null;
  return earned > CONTINUOUS_POINTS[hasWon ? 'wins' : 'draws']
    ? t`You earned ${earned} points, double for your streak.`
    : plural(earned, { one: 'You earned # point.', other: 'You earned # points.' });
}

export function placeSentence(
  { standings }: Tournament,
  { rank, scores }: EntrantStanding,
): string {
  const [total, points] = [standings.length, scores.points ?? 0];
  return t`You are ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${total} with ${plural(points, { one: '# point', other: '# points' })}.`;
}

export const streakSentence = (me: EntrantStanding): string | null =>
  countsDouble(me)
    ? t`${{ wins: me.streak ?? 0 }} wins in a row: your next result counts double.`
    : null;

function searchSentence(tournament: Tournament, me: EntrantStanding): string {
  const others = tournament.standings.filter(
    (each) => each !== me && each.status === 'in' && each.online && !each.onBreak,
  );
  if (others.length === 0)
    return t`Nobody else is here to play. You are paired when someone comes.`;
  const busy = new Set(playingNow(tournament).flatMap(({ playerIds }) => playerIds));
  return others.every(({ playerId }) => busy.has(playerId))
    ? t`Everyone else is playing. You are paired when a match ends.`
    : t`Finding you an opponent…`;
}

/** What comes next for an entrant, until time is up. */
export function nextSentence(tournament: Tournament, me: EntrantStanding): string {
  const playing = playingNow(tournament).find(({ playerIds }) => playerIds.includes(me.playerId));
  if (playing) {
    const opponentId = playing.playerIds.find((id) => id !== me.playerId) ?? null;
    const opponent = isolated(entrantName(tournament, opponentId));
    return me.onBreak
      ? t`You play ${opponent}, and then your break begins.`
      : t`You play ${opponent}.`;
  }
  if (me.onBreak === 'missed') {
    const last = tournament.pairings.findLast(({ playerIds }) => playerIds.includes(me.playerId));
    return last?.forfeitedBy.includes(me.playerId)
      ? t`You forfeited your last match, so you were put on a break.`
      : t`You did not play your last match yourself, so you were put on a break.`;
  }
  if (me.onBreak) return t`You are on a break, and keep your points.`;
  return tournament.phase === 'paused'
    ? t`The tournament is paused. You are paired when it goes on.`
    : searchSentence(tournament, me);
}

/** Why no match is in play. */
export function idleSentence({ phase, standings }: Tournament): string {
  if (phase === 'paused') return t`Nobody is paired during a pause.`;
  return standings.filter(({ bot, status }) => bot && status === 'in').length > 1
    ? t`No match is in play. House bots seldom play each other, so that they stay free for people.`
    : t`The next match opens as soon as two entrants are free.`;
}
