import type { Highlight, Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { clockText } from '../../../../shared/text/clock.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';

export interface HighlightText {
  title: string;
  sentence: string;
}

const TITLES: Record<Highlight['kind'], string> = {
  upset: 'Biggest upset',
  closest: 'Closest battle',
  comeback: 'Best comeback',
  streak: 'Longest winning streak',
  longest: 'Longest battle',
};

/** The winner first, if there is one. */
const byResult = ({ playerIds, winnerId }: Pairing): string[] =>
  winnerId === playerIds[1] ? playerIds.toReversed() : playerIds;

/** `closest` and `longest` are about one game, which the winner of its series may have lost. */
function sentenceOf(tournament: Tournament, pairing: Pairing, { kind, figure }: Highlight): string {
  const [first = '', second = ''] = byResult(pairing).map((id) =>
    isolated(entrantName(tournament, id)),
  );
  switch (kind) {
    case 'upset':
      if (pairing.bracket === 'main' && !isKnockout(tournament.format)) {
        return figure === 1
          ? `${first} beat ${second}, who finished one place higher.`
          : `${first} beat ${second}, who finished ${figure} places higher.`;
      }
      return figure === 1
        ? `${first} beat ${second}, who was seeded one place higher.`
        : `${first} beat ${second}, who was seeded ${figure} places higher.`;
    case 'closest':
      if (figure === 0) return `${first} and ${second} finished level, and a tie-break decided.`;
      return `${first} and ${second} finished ${figure}% apart.`;
    case 'comeback':
      return `${first} came from ${figure} behind to beat ${second}.`;
    case 'streak':
      return `${first} beat ${second} to make it ${figure} wins in a row.`;
    case 'longest':
      return `${first} and ${second} fought for ${clockText(figure)}.`;
  }
}

/** The sentence is empty if a correction has since taken the highlight's pairing away. */
export function describeHighlight(tournament: Tournament, highlight: Highlight): HighlightText {
  const pairing = tournament.pairings.find(({ id }) => id === highlight.pairingId);
  return {
    title: TITLES[highlight.kind],
    sentence: pairing ? sentenceOf(tournament, pairing, highlight) : '',
  };
}
