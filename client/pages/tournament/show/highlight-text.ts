import { plural, t } from '@lingui/core/macro';
import type { Highlight, Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { clockText } from '../../../../shared/text/clock.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';
import { formatPercent } from '../../../i18n/format.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';

export interface HighlightText {
  title: string;
  sentence: string;
}

const TITLES: Record<Highlight['kind'], string> = {
  upset: t`Biggest upset`,
  closest: t`Closest battle`,
  comeback: t`Best comeback`,
  streak: t`Longest winning streak`,
  longest: t`Longest battle`,
};

/** The winner first, if there is one. */
const byResult = ({ playerIds, winnerId }: Pairing): string[] =>
  winnerId === playerIds[1] ? playerIds.toReversed() : playerIds;

/** `closest` and `longest` are about one game, which the winner of its series may have lost. */
function sentenceOf(tournament: Tournament, pairing: Pairing, { kind, figure }: Highlight): string {
  const [first = '', second = ''] = byResult(pairing).map((id) =>
    isolated(entrantName(tournament, id)),
  );
  const [winner, loser] = [first, second];
  switch (kind) {
    case 'upset':
      if (pairing.bracket === 'main' && !isKnockout(tournament.format)) {
        return plural(
          { places: figure },
          {
            one: `${winner} beat ${loser}, who finished one place higher.`,
            other: `${winner} beat ${loser}, who finished # places higher.`,
          },
        );
      }
      return plural(
        { places: figure },
        {
          one: `${winner} beat ${loser}, who was seeded one place higher.`,
          other: `${winner} beat ${loser}, who was seeded # places higher.`,
        },
      );
    case 'closest':
      if (figure === 0) return t`${first} and ${second} finished level, and a tie-break decided.`;
      return t`${first} and ${second} finished ${{ percent: formatPercent(figure / 100) }} apart.`;
    case 'comeback':
      return t`${winner} came from ${{ deficit: figure }} behind to beat ${loser}.`;
    case 'streak':
      return t`${winner} beat ${loser} to make it ${{ wins: figure }} wins in a row.`;
    case 'longest':
      return t`${first} and ${second} fought for ${{ duration: clockText(figure) }}.`;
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
