import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { formatList } from '../../../i18n/format.ts';
import { useApi } from '../../../net/use-api.ts';
import { seedIn } from '../labels.ts';
import type { FeaturedPairingProps } from './featured-props.ts';
import { resultsOf } from './tonight.ts';
import styles from './Record.module.css';

const MAX_RESULTS = 6;
const LETTERS = {
  won: t({ message: 'W', context: 'result', comment: 'One letter for: won' }),
  drawn: t({ message: 'D', context: 'result', comment: 'One letter for: drawn' }),
  lost: t({ message: 'L', context: 'result', comment: 'One letter for: lost' }),
};
const WORDS = {
  won: t({ message: 'won', context: 'result' }),
  drawn: t({ message: 'drawn', context: 'result' }),
  lost: t({ message: 'lost', context: 'result' }),
};

interface RecordTonightProps {
  tournament: Tournament;
  pairing: Pairing;
  side: Seat;
}

/** An entrant's seed in the pairing's bracket, and latest results. */
export function RecordTonight({ tournament, pairing, side }: RecordTonightProps): ReactNode {
  const entrant = tournament.standings.find((each) => each.playerId === pairing.sides[side]);
  if (!entrant) return null;
  const seed = seedIn(pairing, entrant);
  const results = resultsOf(tournament, entrant.playerId).slice(-MAX_RESULTS);
  const spoken = formatList(
    results.map((result) => WORDS[result]),
    { style: 'narrow' },
  );
  return (
    <p className={styles.record}>
      <span>{t({ message: `Seed ${seed}`, context: 'tournament' })}</span>
      {results.length > 0 && (
        <span className={styles.results} role="img" aria-label={t`Tonight: ${{ results: spoken }}`}>
          {results.map((result, index) => (
            <b key={index} data-outcome={result}>
              {LETTERS[result]}
            </b>
          ))}
        </span>
      )}
    </p>
  );
}

/** The games that the two have played against each other. It says nothing until that is known. */
export function HeadToHead({
  tournament,
  featured,
  pairing,
}: Omit<FeaturedPairingProps, 'game'>): ReactNode {
  const { value } = useApi('GET /api/tournaments/:id/pairings/:pairingId/head-to-head', {
    params: { id: tournament.id, pairingId: pairing.id },
  });
  if (!value) return null;
  const { wins, draws } = value;
  const [left, right] = featured.isSwapped ? wins.toReversed() : wins;
  return (
    <p className={styles.headToHead} role="group" aria-label={t`Head to head`}>
      {wins[0] + wins[1] + draws === 0 ? (
        t`First meeting`
      ) : (
        <>
          {t`Head to head`}{' '}
          <strong>
            <span data-side="0">{left}</span>–<span data-side="1">{right}</span>
          </strong>{' '}
          {draws > 0 && <small>{plural(draws, { one: '# draw', other: '# draws' })}</small>}
        </>
      )}
    </p>
  );
}
