import { selectOrdinal, t } from '@lingui/core/macro';
import type { EntrantStanding, Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { isolated } from '../../ui/player-name.ts';
import { entrantName } from './labels.ts';

const nameOf = (tournament: Tournament, playerId: string | undefined): string =>
  isolated(entrantName(tournament, playerId ?? null));

export const NO_CHAMPION = t`First place has no win or draw, so there is no champion`;

export function finalPlace({ standings, championId }: Tournament, me: EntrantStanding): string {
  if (championId === null) return NO_CHAMPION;
  if (championId === me.playerId) return t`You are the champion`;
  const [rank, total] = [me.rank, standings.length];
  return t`You came ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${total}`;
}

/** How a settled pairing ended, for one of its players. */
export function resultSentence(tournament: Tournament, pairing: Pairing, myId: string): string {
  const { winnerId, playerIds, cause, forfeitedBy } = pairing;
  const opponent = nameOf(
    tournament,
    playerIds.find((id) => id !== myId),
  );
  const byResult = (won: string, lost: string, neither = ''): string => {
    if (winnerId === null) return neither;
    return winnerId === myId ? won : lost;
  };
  if (forfeitedBy.length === 2) {
    const both = t`Neither you nor ${opponent} turned up, which is a loss for both.`;
    const goesOn = byResult(
      t`You go on as the higher seed.`,
      t`${opponent} goes on as the higher seed.`,
    );
    return winnerId === null ? both : `${both} ${goesOn}`;
  }
  if (forfeitedBy.length === 1)
    return byResult(t`You beat ${opponent} by forfeit.`, t`You lost to ${opponent} by forfeit.`);
  if (cause === 'seed')
    return byResult(t`You beat ${opponent} on seeding.`, t`You lost to ${opponent} on seeding.`);
  if (cause === 'organiser') {
    return byResult(
      t`The organiser gave you the win against ${opponent}.`,
      t`The organiser gave ${opponent} the win against you.`,
      t`The organiser made your match with ${opponent} a draw.`,
    );
  }
  return byResult(
    t`You beat ${opponent}.`,
    t`You lost to ${opponent}.`,
    t`You drew with ${opponent}.`,
  );
}

/** Explains a pairing that was not decided by play. Null for one that was. */
export function causeSentence({ status, cause, forfeitedBy, winnerId }: Pairing): string | null {
  if (status === 'pending') return t`This match has not begun.`;
  if (forfeitedBy.length === 2) {
    if (cause === 'withdrawal') return t`Both players withdrew, which is a loss for both.`;
    const both = t`Neither player turned up, which is a loss for both.`;
    return winnerId === null ? both : [both, t`The higher seed goes on.`].join(' ');
  }
  if (cause === 'seed') return t`The match stayed drawn, so the higher seed advanced.`;
  if (cause === 'no-show') return t`Settled by a forfeit.`;
  if (cause === 'withdrawal') return t`Settled by a withdrawal.`;
  return cause === 'organiser' ? t`The organiser set this result.` : null;
}

/** A warning for a game whose result the tournament no longer counts. Null if it does. */
export function overruledSentence(tournament: Tournament, matchId: string): string | null {
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(matchId));
  if (!pairing) return t`This game does not count: the organiser has called its match off.`;
  if (pairing.cause !== 'organiser') return null;
  return pairing.winnerId === null
    ? t`Overruled: the organiser has made this match a draw.`
    : t`Overruled: the organiser has given this match to ${{ winner: nameOf(tournament, pairing.winnerId) }}.`;
}

/** Why an entrant who is still in has no match in the round of this pairing. */
export function noMatchSentence(
  { status, matchIds, forfeitedBy }: Pairing,
  myId: string,
): string | null {
  if (status === 'bye') return t`You have a bye this round.`;
  return status === 'forfeit' && matchIds.length === 0 && !forfeitedBy.includes(myId)
    ? t`Your opponent for this round has withdrawn.`
    : null;
}

/** For an entrant who is still in, and has no opponent just now. */
export function waitingSentence(tournament: Tournament): string {
  const { format, rounds, lastRounds, topCut } = tournament;
  if (tournament.timeUp && !lastRounds.cut) {
    return topCut > 0
      ? t`Time is up. When the last matches end, the top ${topCut} go on to a knockout.`
      : t`Time is up. The standings are final once the last matches end.`;
  }
  const isSwissDrawn = format === 'swiss' && lastRounds.main === rounds && !lastRounds.cut;
  if (isSwissDrawn && topCut > 0)
    return t`When this round ends, the top ${topCut} go on to a knockout.`;
  return isSwissDrawn || format === 'round-robin'
    ? t`You have no matches left. The standings are final once the others have played.`
    : t`Your next opponent is not known yet.`;
}
