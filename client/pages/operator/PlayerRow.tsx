import { useState, type ReactNode } from 'react';
import type { OverseenPlayer } from '../../../shared/protocol/operator.ts';
import { ModerateDialog } from './ModerateDialog.tsx';
import { PlayerFacts } from './PlayerFacts.tsx';
import type { Order } from './use-overview.ts';

export function PlayerRow({ player, order }: { player: OverseenPlayer; order: Order }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="panel match-row">
      <div className="stack overseen">
        <bdi className="clip">{player.name}</bdi>
        <PlayerFacts player={player} />
      </div>
      <button
        type="button"
        className="button"
        aria-label={`Moderate ${player.name}`}
        onClick={() => setOpen(true)}
      >
        Moderate
      </button>
      {isOpen && <ModerateDialog player={player} order={order} onClose={() => setOpen(false)} />}
    </li>
  );
}
