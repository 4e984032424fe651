import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { formatPercent } from '../../../i18n/format.ts';
import { entrantName } from '../labels.ts';
import { crowdShares, pickCountText } from './crowd.ts';
import styles from './CrowdSplit.module.css';

interface CrowdSplitProps {
  tournament: Tournament;
  pairing: Pairing;
}

/** `shares` are percentages, from left to right. */
export function CrowdBar({ shares }: { shares: number[] | null }): ReactNode {
  return (
    <div className={styles.bar} data-empty={!shares}>
      {shares?.map((share, seat) => (
        <span key={seat} data-side={seat} style={{ width: `${share}%` }} />
      ))}
    </div>
  );
}

/** How the predictions divide, with the sides as the game in play seats them. Sized in em. */
export function CrowdSplit({ tournament, pairing }: CrowdSplitProps): ReactNode {
  const { sides, live } = pairing;
  const shares = crowdShares(pairing);
  const order = live?.isSwapped ? SEATS.toReversed() : SEATS;
  return (
    <div className={styles.split} role="group" aria-label={t`The crowd's picks`}>
      <p className={styles.labels}>
        {order.map((side, seat) => (
          <span key={side} className={styles.label} data-side={seat}>
            <bdi className="clip">{entrantName(tournament, sides[side])}</bdi>{' '}
            {shares && <strong>{formatPercent(shares[side] / 100)}</strong>}{' '}
          </span>
        ))}
      </p>
      <CrowdBar shares={shares && order.map((side) => shares[side])} />
      <p className={styles.total}>{shares ? pickCountText(pairing) : t`No picks from the crowd`}</p>
    </div>
  );
}
