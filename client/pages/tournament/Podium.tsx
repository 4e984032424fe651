import crown from 'game-icon:crown';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { Icon } from '../../ui/Icon.tsx';
import { NO_CHAMPION } from './result-text.ts';

export function Podium({ tournament }: { tournament: Tournament }): ReactNode {
  if (tournament.championId === null) return <p className="no-podium">{NO_CHAMPION}.</p>;
  const placed = tournament.standings.filter(({ status }) => status !== 'removed');
  return (
    <ol className="podium" aria-label="Podium">
      {placed.slice(0, 3).map(({ playerId, name, rank }) => (
        <li key={playerId} data-rank={rank}>
          {rank === 1 && <Icon outline={crown} />}
          <bdi>{name}</bdi>
          <span className="podium-step">{rank}</span>
        </li>
      ))}
    </ol>
  );
}
