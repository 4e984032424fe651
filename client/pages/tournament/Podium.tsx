import crown from 'game-icon:crown';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { Icon } from '../../ui/Icon.tsx';

export function Podium({ tournament: { standings } }: { tournament: Tournament }): ReactNode {
  return (
    <ol className="podium" aria-label="Podium">
      {standings.slice(0, 3).map(({ playerId, name, rank }) => (
        <li key={playerId} data-rank={rank}>
          {rank === 1 && <Icon outline={crown} />}
          <bdi>{name}</bdi>
          <span className="podium-step">{rank}</span>
        </li>
      ))}
    </ol>
  );
}
