import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { FoughtBattle } from '../../../../../shared/games/armies/campaign/coach/history.ts';
import type { Match } from '../../../../../shared/protocol/match.ts';
import { Button } from '../../../../ui/Button.tsx';
import { nameIn } from '../../../../ui/player-name.ts';
import styles from './BattleList.module.css';

interface BattleListProps {
  match: Match;
  battles: FoughtBattle[];
  /** A battle's number. */
  shown: number;
  onChoose: (number: number) => void;
}

export function BattleList({ match, battles, shown, onChoose }: BattleListProps): ReactNode {
  return (
    <ol className={styles.list} aria-label={t`Battles and their winners`}>
      {battles.map(({ number, winner }) => (
        <li key={number}>
          <Button
            className={styles.battle}
            data-side={winner}
            aria-pressed={number === shown}
            onClick={() => onChoose(number)}
          >
            <small>{t`Battle ${{ battle: number }}`}</small>{' '}
            <span className="clip">
              {winner === null ? t({ message: 'Draw', context: 'result' }) : nameIn(match, winner)}
            </span>
          </Button>
        </li>
      ))}
    </ol>
  );
}
