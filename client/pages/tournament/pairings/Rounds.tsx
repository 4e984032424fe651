import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { currentPairings } from '../progress.ts';
import { Pager } from './Pager.tsx';
import { PairingCard, type PairingsProps } from './PairingCard.tsx';
import styles from './Rounds.module.css';

/** One round of a Swiss or round robin: the current one, until the user changes the page. */
export function Rounds(props: PairingsProps): ReactNode {
  const { pairings, lastRounds } = props.tournament;
  const [chosen, setChosen] = useState<number>();
  const last = lastRounds.main ?? 1;
  const current = currentPairings(props.tournament).find(
    ({ bracket }) => bracket === 'main',
  )?.round;
  const round = Math.min(last, chosen ?? current ?? last);
  return (
    <section className="stack" aria-label={t`Pairings`}>
      <Pager
        title={t({ message: `Round ${round}`, context: 'tournament' })}
        page={round - 1}
        last={last - 1}
        onPageChange={(page) => setChosen(page + 1)}
      />
      <ol className={styles.pairings}>
        {pairings
          .filter((pairing) => pairing.bracket === 'main' && pairing.round === round)
          .map((pairing) => (
            <li key={pairing.id}>
              <PairingCard {...props} pairing={pairing} />
            </li>
          ))}
      </ol>
    </section>
  );
}
