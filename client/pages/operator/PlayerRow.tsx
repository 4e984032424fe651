import { useState, type ReactNode } from 'react';
import type { OverseenPlayer } from '../../../shared/protocol/operator.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import type { Order } from './use-overview.ts';

const MUTES = { 'an hour': 60, 'a day': 1440, 'a week': 10_080 };
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

export function PlayerRow({ player, order }: { player: OverseenPlayer; order: Order }): ReactNode {
  const { id, name, online, address, mutedUntil, banned } = player;
  const [isOpen, setOpen] = useState(false);
  const action = useAction();
  const offer = (label: string, task: Task, className?: string): ReactNode => (
    <ActionButton
      key={label}
      action={action}
      className={className}
      task={async () => {
        const reply = await task();
        if (reply.ok) setOpen(false);
        return reply;
      }}
    >
      {label}
    </ActionButton>
  );
  const facts = [
    banned && 'banned',
    mutedUntil && `muted until ${when.format(mutedUntil)}`,
    address ?? 'offline',
    id,
  ];

  return (
    <li className="panel match-row">
      <div className="stack overseen">
        <bdi className="clip">{name}</bdi>
        <small className={banned || mutedUntil ? 'warning' : 'muted'}>
          {facts.filter(Boolean).join(' · ')}
        </small>
      </div>
      <button
        type="button"
        className="button"
        aria-label={`Moderate ${name}`}
        onClick={() => setOpen(true)}
      >
        Moderate
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <p className="muted">
            A mute or a ban also deletes all that they have said. A ban does not stop them making a
            new player in another browser. It gives up their matches.
          </p>
          {mutedUntil
            ? offer('Lift the mute', order('DELETE', `players/${id}/mute`))
            : Object.entries(MUTES).map(([span, minutes]) =>
                offer(`Mute for ${span}`, order('PUT', `players/${id}/mute`, { minutes })),
              )}
          {banned
            ? offer('Lift the ban', order('DELETE', `players/${id}/ban`))
            : offer('Ban', order('PUT', `players/${id}/ban`, {}), 'danger')}
          {!banned && online && (
            <>
              {offer(
                'Ban, and close their address for a day',
                order('PUT', `players/${id}/ban`, { blockAddress: true }),
                'danger',
              )}
              <p className="muted">
                Nobody at {address} can then make a new player, classmates and housemates included.
              </p>
            </>
          )}
          <ErrorText message={action.error} />
        </Dialog>
      )}
    </li>
  );
}
