import type { ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { entrantName } from '../labels.ts';
import { crowdShares } from './crowd.ts';
import styles from './CrowdSplit.module.css';

interface CrowdSplitProps {
  tournament: Tournament;
  pairing: Pairing;
}

/** How the predictions divide, with the sides as the game in play seats them. Sized in em. */
export function CrowdSplit({ tournament, pairing }: CrowdSplitProps): ReactNode {
  const { sides, live, picks = [0, 0] } = pairing;
  const shares = crowdShares(pairing);
  const order = live?.isSwapped ? SEATS.toReversed() : SEATS;
  const total = picks[0] + picks[1];
  return (
    <div className={styles.split} role="group" aria-label="The crowd's picks">
      <p className={styles.labels}>
        {order.map((side, seat) => (
          <span key={side} className={styles.label} data-side={seat}>
            <bdi className="clip">{entrantName(tournament, sides[side])}</bdi>{' '}
            {shares && <strong>{shares[side]}%</strong>}{' '}
          </span>
        ))}
      </p>
      <div className={styles.bar} data-empty={!shares}>
        {shares &&
          order.map((side, seat) => (
            <span key={side} data-side={seat} style={{ width: `${shares[side]}%` }} />
          ))}
      </div>
      <p className={styles.total}>
        {total === 0 ? 'No picks from the crowd' : total === 1 ? '1 pick' : `${total} picks`}
      </p>
    </div>
  );
}
