import type { ReactNode } from 'react';
import type { OverviewPlayer } from '../../../shared/protocol/operator.ts';

export const dateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'short',
  timeStyle: 'short',
});

/** Status, address and id, which tell apart two players with the same name. */
export function PlayerDetails({ player }: { player: OverviewPlayer }): ReactNode {
  const { id, address, mutedUntil, banned } = player;
  const details = [
    banned && 'banned',
    mutedUntil && `muted until ${dateTimeFormat.format(mutedUntil)}`,
    address ?? 'offline',
    id,
  ];
  return (
    <small className={banned || mutedUntil ? 'warning' : 'muted'}>
      {details.filter(Boolean).join(' · ')}
    </small>
  );
}
