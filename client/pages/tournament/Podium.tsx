import crown from 'game-icon:crown';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { Icon } from '../../ui/Icon.tsx';
import { NO_CHAMPION } from './result-text.ts';
import styles from './Podium.module.css';

export function Podium({ tournament }: { tournament: Tournament }): ReactNode {
  if (tournament.championId === null) return <p className={styles.noChampion}>{NO_CHAMPION}.</p>;
  const placed = tournament.standings.filter(({ status }) => status !== 'removed');
  return (
    <ol className={styles.podium} aria-label="Podium">
      {placed.slice(0, 3).map(({ playerId, name, rank }) => (
        <li key={playerId} data-rank={rank}>
          {rank === 1 && <Icon outline={crown} />}
          <bdi>{name}</bdi>
          <span className={styles.step}>{rank}</span>
        </li>
      ))}
    </ol>
  );
}
