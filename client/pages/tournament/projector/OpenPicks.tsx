import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { currentPairings } from '../progress.ts';
import { CrowdSplit } from '../show/CrowdSplit.tsx';
import { takesPicks } from '../show/picks.ts';
import { JoinCode } from './JoinCode.tsx';
import styles from './OpenPicks.module.css';

const MAX_SPLITS = 4;

/** The code to predict the next matches, and how the crowd divides so far. */
export function OpenPicks({ tournament }: { tournament: Tournament }): ReactNode {
  const open = currentPairings(tournament).filter(takesPicks).slice(0, MAX_SPLITS);
  if (open.length === 0) return null;
  return (
    <div className={clsx('panel', styles.picks)}>
      <div className={styles.splits} data-many={open.length > 2}>
        {open.map((pairing) => (
          <CrowdSplit key={pairing.id} tournament={tournament} pairing={pairing} />
        ))}
      </div>
      <JoinCode tournament={tournament} title={t`Scan to predict`} size="small" />
    </div>
  );
}
