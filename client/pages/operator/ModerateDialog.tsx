import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { OverviewPlayer } from '../../../shared/protocol/operator.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { PlayerDetails } from './PlayerDetails.tsx';
import type { OperatorCommand } from './use-overview.ts';
import styles from './OperatorPage.module.css';

const MUTES = [
  { label: t`Mute for an hour`, minutes: 60 },
  { label: t`Mute for a day`, minutes: 1440 },
  { label: t`Mute for a week`, minutes: 10_080 },
];

interface ModerateDialogProps {
  player: OverviewPlayer;
  /** The chat message that the dialog was opened from. */
  quote?: string;
  command: OperatorCommand;
  onClose: () => void;
}

export function ModerateDialog({
  player,
  quote,
  command,
  onClose,
}: ModerateDialogProps): ReactNode {
  const { id, name, online, address, mutedUntil, banned } = player;
  const action = useAction();
  const actionButton = (label: string, task: Task, className?: string): ReactNode => (
    <ActionButton
      key={label}
      action={action}
      className={className}
      task={async () => {
        const reply = await task();
        if (reply.ok) onClose();
        return reply;
      }}
    >
      {label}
    </ActionButton>
  );

  return (
    <Dialog title={name} onClose={onClose}>
      <PlayerDetails player={player} />
      {quote && (
        <blockquote className={styles.quote}>
          <p className={styles.messageText} dir="auto" translate="no">
            {quote}
          </p>
        </blockquote>
      )}
      <p className="muted">
        {t`A mute or a ban also deletes all that they have said. A ban forfeits their matches and hides their name everywhere, but does not stop them making a new player in another browser.`}
      </p>
      {mutedUntil
        ? actionButton(
            t`Lift the mute`,
            command('DELETE /api/operator/players/:id/mute', { params: { id } }),
          )
        : MUTES.map(({ label, minutes }) =>
            actionButton(
              label,
              command('PUT /api/operator/players/:id/mute', { params: { id }, body: { minutes } }),
            ),
          )}
      {banned
        ? actionButton(
            t`Lift the ban`,
            command('DELETE /api/operator/players/:id/ban', { params: { id } }),
          )
        : actionButton(
            t({ message: 'Ban', context: 'moderation' }),
            command('PUT /api/operator/players/:id/ban', { params: { id }, body: {} }),
            'danger',
          )}
      {!banned && online && (
        <>
          {actionButton(
            t`Ban, and block their IP address for a day`,
            command('PUT /api/operator/players/:id/ban', {
              params: { id },
              body: { blockAddress: true },
            }),
            'danger',
          )}
          <p className="muted">
            <Trans>
              Nobody at <bdi>{address}</bdi> can then make a new player, classmates and housemates
              included.
            </Trans>
          </p>
        </>
      )}
      <ErrorText message={action.error} />
    </Dialog>
  );
}
