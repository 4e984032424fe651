import { useState, type ReactNode } from 'react';
import type { OverseenPlayer } from '../../../shared/protocol/operator.ts';
import { ModerateDialog } from './ModerateDialog.tsx';
import { PlayerDetails } from './PlayerDetails.tsx';
import type { OperatorCommand } from './use-overview.ts';

export function PlayerRow({
  player,
  command,
}: {
  player: OverseenPlayer;
  command: OperatorCommand;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="panel match-row">
      <div className="stack overseen">
        <bdi className="clip">{player.name}</bdi>
        <PlayerDetails player={player} />
      </div>
      <button
        type="button"
        className="button"
        aria-label={`Moderate ${player.name}`}
        onClick={() => setOpen(true)}
      >
        Moderate
      </button>
      {isOpen && (
        <ModerateDialog player={player} command={command} onClose={() => setOpen(false)} />
      )}
    </li>
  );
}
