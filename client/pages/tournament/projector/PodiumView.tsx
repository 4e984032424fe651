import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Podium } from '../Podium.tsx';
import { Standings } from '../Standings.tsx';
import { Footnote } from './Footnote.tsx';
import styles from './PodiumView.module.css';

const ROWS = 8;

export function PodiumView({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <div className={styles.view}>
      <Podium tournament={tournament} />
      <div className="panel">
        <Standings tournament={tournament} rows={tournament.standings.slice(0, ROWS)} />
        {tournament.lastRounds.cut && <Footnote text={t`The top cut ranks before points.`} />}
      </div>
    </div>
  );
}
