import { useState, type ReactNode } from 'react';
import { currentPairings } from '../words.ts';
import { Pager } from './Pager.tsx';
import { PairingCard, type DrawProps } from './PairingCard.tsx';

/** The pairings of a league, a round at a time. It follows the play until it is turned. */
export function Rounds(draw: DrawProps): ReactNode {
  const { pairings, lastRounds } = draw.tournament;
  const [chosen, setChosen] = useState<number>();
  const last = lastRounds.main ?? 1;
  const current = currentPairings(draw.tournament).find(({ bracket }) => bracket === 'main')?.round;
  const round = Math.min(last, chosen ?? current ?? last);
  return (
    <section className="stack" aria-label="Pairings">
      <Pager
        title={`Round ${round}`}
        page={round - 1}
        last={last - 1}
        onTurn={(page) => setChosen(page + 1)}
      />
      <ol className="pairings">
        {pairings
          .filter((pairing) => pairing.bracket === 'main' && pairing.round === round)
          .map((pairing) => (
            <li key={pairing.id}>
              <PairingCard {...draw} pairing={pairing} />
            </li>
          ))}
      </ol>
    </section>
  );
}
