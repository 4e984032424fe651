import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { MiniBoard as BattleMiniBoard } from '../../MiniBoard.tsx';
import { Coin } from '../badges.tsx';
import { battleSetupOf } from './snapshot.ts';
import { WinCount } from './WinCount.tsx';
import styles from './MiniBoard.module.css';

/** The battlefield with the score. In a turn, the end of the last battle is dimmed. */
export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  return (
    <div className={styles.board}>
      <BattleMiniBoard key={view.battle} setup={battleSetupOf(setup, view)} view={view} />
      {view.market && (
        <p className={styles.market}>
          <Coin /> {t`At the market`}
        </p>
      )}
      <WinCount wins={view.wins} className={styles.score} />
    </div>
  );
}
