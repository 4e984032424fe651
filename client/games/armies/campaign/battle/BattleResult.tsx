import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { BySeat, Seat } from '../../../../../shared/engine/seat.ts';
import type { View } from '../../../../../shared/games/armies/campaign/view.ts';
import { Name } from '../../../../ui/Name.tsx';
import { playSound } from '../../../../ui/sound.ts';
import { WonShield } from '../badges.tsx';
import { WinCount } from './WinCount.tsx';
import styles from './BattleResult.module.css';

interface BattleResultProps {
  view: View;
  names: BySeat<string>;
  winner: Seat | null;
  isSilent: boolean;
}

/** Who took the battle, and the new score. Screen readers get both from the commentary. */
export function BattleResult({ view, names, winner, isSilent }: BattleResultProps): ReactNode {
  const sound = useEffectEvent(() => {
    if (winner !== null && !isSilent) playSound('score');
  });
  useEffect(() => sound(), []);
  return (
    <div className={styles.result} data-part="battle-result" data-side={winner} aria-hidden="true">
      {winner !== null && <WonShield side={winner} className={styles.shield} />}
      <p>
        {winner === null ? (
          <>Battle {view.battle} is drawn</>
        ) : (
          <>
            <Name side={winner}>{names[winner]}</Name> takes battle {view.battle}
          </>
        )}
      </p>
      <WinCount wins={view.wins} className={styles.score} />
    </div>
  );
}
