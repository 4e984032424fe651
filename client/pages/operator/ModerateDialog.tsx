import type { ReactNode } from 'react';
import type { OverviewPlayer } from '../../../shared/protocol/operator.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { PlayerDetails } from './PlayerDetails.tsx';
import type { OperatorCommand } from './use-overview.ts';
import styles from './OperatorPage.module.css';

const MUTES = { 'an hour': 60, 'a day': 1440, 'a week': 10_080 };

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
          <p className={styles.messageText} dir="auto">
            {quote}
          </p>
        </blockquote>
      )}
      <p className="muted">
        A mute or a ban also deletes all that they have said. A ban forfeits their matches and hides
        their name everywhere, but does not stop them making a new player in another browser.
      </p>
      {mutedUntil
        ? actionButton(
            'Lift the mute',
            command('DELETE /api/operator/players/:id/mute', { params: { id } }),
          )
        : Object.entries(MUTES).map(([span, minutes]) =>
            actionButton(
              `Mute for ${span}`,
              command('PUT /api/operator/players/:id/mute', { params: { id }, body: { minutes } }),
            ),
          )}
      {banned
        ? actionButton(
            'Lift the ban',
            command('DELETE /api/operator/players/:id/ban', { params: { id } }),
          )
        : actionButton(
            'Ban',
            command('PUT /api/operator/players/:id/ban', { params: { id }, body: {} }),
            'danger',
          )}
      {!banned && online && (
        <>
          {actionButton(
            'Ban, and block their IP address for a day',
            command('PUT /api/operator/players/:id/ban', {
              params: { id },
              body: { blockAddress: true },
            }),
            'danger',
          )}
          <p className="muted">
            Nobody at {address} can then make a new player, classmates and housemates included.
          </p>
        </>
      )}
      <ErrorText message={action.error} />
    </Dialog>
  );
}
