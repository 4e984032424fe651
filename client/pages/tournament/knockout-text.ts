import { selectOrdinal, t } from '@lingui/core/macro';
import type { EntrantStanding, Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { isolated } from '../../ui/player-name.ts';
import { entrantName } from './labels.ts';

const FROM_THE_END = [
  t`You are in the final.`,
  t`You are in the semi-finals.`,
  t`You are in the quarter-finals.`,
];

/** For an entrant of a top cut, until their first result in it. */
export const madeCutSentence = ({ cutSeed, cut }: EntrantStanding): string | null =>
  cutSeed !== undefined && cut.wins + cut.losses === 0 ? t`You made the top cut.` : null;

/** How far an entrant has come, if their next pairing is in the last rounds of a knockout. */
export function reachedSentence(
  { format, lastRounds }: Tournament,
  { bracket, round }: Pairing,
): string | null {
  if (bracket === 'final') return t`You are in the grand final.`;
  if (bracket !== 'cut' && format !== 'single') return null;
  return FROM_THE_END[(lastRounds[bracket] ?? 0) - round] ?? null;
}

export function outSentence({ standings }: Tournament, me: EntrantStanding): string {
  const [rank, total] = [me.rank, standings.length];
  const cutSize = standings.filter(({ cutSeed }) => cutSeed !== undefined).length;
  return cutSize > 0 && me.cutSeed === undefined
    ? t`You are ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${total}, and only the top ${cutSize} made the cut.`
    : t`You are out, and welcome to watch the rest.`;
}

/** Null until there is a champion. */
export function championSentence(tournament: Tournament, myId: string | undefined): string | null {
  const { championId } = tournament;
  if (championId === null) return null;
  return championId === myId
    ? t`You are the champion!`
    : t`${{ champion: isolated(entrantName(tournament, championId)) }} is the champion.`;
}
