import type { EntrantStanding, Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { isolated } from '../../ui/player-name.ts';
import { entrantName, ordinal } from './labels.ts';

const nameOf = (tournament: Tournament, playerId: string | undefined): string =>
  isolated(entrantName(tournament, playerId ?? null));

export const NO_CHAMPION = 'First place has no win or draw, so there is no champion';

export function finalPlace({ standings, championId }: Tournament, me: EntrantStanding): string {
  if (championId === null) return NO_CHAMPION;
  if (championId === me.playerId) return 'You are the champion';
  return `You came ${ordinal(me.rank)} of ${standings.length}`;
}

/** How a settled pairing ended, for one of its players. */
export function resultSentence(tournament: Tournament, pairing: Pairing, myId: string): string {
  const { winnerId, playerIds, cause, forfeitedBy } = pairing;
  const them = nameOf(
    tournament,
    playerIds.find((id) => id !== myId),
  );
  const byResult = (won: string, lost: string, neither = ''): string => {
    if (winnerId === null) return neither;
    return winnerId === myId ? won : lost;
  };
  if (forfeitedBy.length === 2) {
    const both = `Neither you nor ${them} turned up, which is a loss for both.`;
    return byResult(
      `${both} You go on as the higher seed.`,
      `${both} ${them} goes on as the higher seed.`,
      both,
    );
  }
  if (forfeitedBy.length === 1)
    return byResult(`You beat ${them} by forfeit.`, `You lost to ${them} by forfeit.`);
  if (cause === 'seed')
    return byResult(`You beat ${them} on seeding.`, `You lost to ${them} on seeding.`);
  if (cause === 'organiser') {
    return byResult(
      `The organiser gave you the win against ${them}.`,
      `The organiser gave ${them} the win against you.`,
      `The organiser made your match with ${them} a draw.`,
    );
  }
  return byResult(`You beat ${them}.`, `You lost to ${them}.`, `You drew with ${them}.`);
}

/** Explains a pairing that was not decided by play. Null for one that was. */
export function causeSentence({ status, cause, forfeitedBy, winnerId }: Pairing): string | null {
  if (status === 'pending') return 'This match has not begun.';
  if (forfeitedBy.length === 2) {
    if (cause === 'withdrawal') return 'Both players withdrew, which is a loss for both.';
    const both = 'Neither player turned up, which is a loss for both.';
    return winnerId === null ? both : `${both} The higher seed goes on.`;
  }
  if (cause === 'seed') return 'The match stayed drawn, so the higher seed advanced.';
  if (cause === 'no-show') return 'Settled by a forfeit.';
  if (cause === 'withdrawal') return 'Settled by a withdrawal.';
  return cause === 'organiser' ? 'The organiser set this result.' : null;
}

/** A warning for a game whose result the tournament no longer counts. Null if it does. */
export function overruledSentence(tournament: Tournament, matchId: string): string | null {
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(matchId));
  if (!pairing) return 'This game does not count: the organiser has called its match off.';
  if (pairing.cause !== 'organiser') return null;
  return pairing.winnerId === null
    ? 'Overruled: the organiser has made this match a draw.'
    : `Overruled: the organiser has given this match to ${nameOf(tournament, pairing.winnerId)}.`;
}

/** Why an entrant who is still in has no match in the round of this pairing. */
export function noMatchSentence(
  { status, matchIds, forfeitedBy }: Pairing,
  myId: string,
): string | null {
  if (status === 'bye') return 'You have a bye this round.';
  return status === 'forfeit' && matchIds.length === 0 && !forfeitedBy.includes(myId)
    ? 'Your opponent for this round has withdrawn.'
    : null;
}

/** For an entrant who is still in, and has no opponent just now. */
export function waitingSentence(tournament: Tournament): string {
  const { format, rounds, lastRounds, topCut } = tournament;
  if (tournament.timeUp && !lastRounds.cut) {
    return topCut > 0
      ? `Time is up. When the last matches end, the top ${topCut} go on to a knockout.`
      : 'Time is up. The standings are final once the last matches end.';
  }
  const isSwissDrawn = format === 'swiss' && lastRounds.main === rounds && !lastRounds.cut;
  if (isSwissDrawn && topCut > 0)
    return `When this round ends, the top ${topCut} go on to a knockout.`;
  return isSwissDrawn || format === 'round-robin'
    ? 'You have no matches left. The standings are final once the others have played.'
    : 'Your next opponent is not known yet.';
}
