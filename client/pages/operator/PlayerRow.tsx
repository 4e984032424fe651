import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { OverviewPlayer } from '../../../shared/protocol/operator.ts';
import { Button } from '../../ui/Button.tsx';
import { ModerateDialog } from './ModerateDialog.tsx';
import { PlayerDetails } from './PlayerDetails.tsx';
import type { OperatorCommand } from './use-overview.ts';
import styles from './OperatorPage.module.css';

export function PlayerRow({
  player,
  command,
}: {
  player: OverviewPlayer;
  command: OperatorCommand;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li className={clsx('panel', styles.item)}>
      <div className={clsx('stack', styles.summary)}>
        <bdi className="clip">{player.name}</bdi>
        <PlayerDetails player={player} />
      </div>
      <Button aria-label={t`Moderate ${{ name: player.name }}`} onClick={() => setOpen(true)}>
        {t`Moderate`}
      </Button>
      {isOpen && (
        <ModerateDialog player={player} command={command} onClose={() => setOpen(false)} />
      )}
    </li>
  );
}
