import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { useStore } from '../../../net/store.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { ShareLink } from '../../ShareLink.tsx';
import { saveOrganiserKey, organiserKeys } from '../organiser-keys.ts';
import styles from './KeyButton.module.css';

export function KeyButton({
  tournament: { id: tournamentId, address },
}: {
  tournament: Tournament;
}): ReactNode {
  const key = useStore(organiserKeys)[tournamentId];
  const action = useAction();
  const renew: Task = async () => {
    const reply = await request('tournament:key', { tournamentId });
    if (reply.ok) saveOrganiserKey(tournamentId, reply.key);
    return reply;
  };
  return (
    <DialogButton label="Organiser's key" title="Organiser's key">
      {typeof key === 'string' && (
        <ShareLink
          path={`${tournamentPath(tournamentId)}/claim#${key}`}
          base={address}
          label="Organiser's link"
        >
          <p>
            Scan it with your phone or write it down, and keep it off the projector. Whoever has it
            controls this tournament.
          </p>
          <p>
            It also lets a commentator choose the featured match and hold a start from their phone.
          </p>
          <code className={styles.code}>{key}</code>
        </ShareLink>
      )}
      <ErrorText message={action.error} />
      <ActionButton action={action} task={renew}>
        Make a new key, and lock other devices out
      </ActionButton>
    </DialogButton>
  );
}
