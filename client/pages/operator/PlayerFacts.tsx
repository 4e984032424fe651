import type { ReactNode } from 'react';
import type { OverseenPlayer } from '../../../shared/protocol/operator.ts';

export const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

/** What tells two players of one name apart. */
export function PlayerFacts({ player }: { player: OverseenPlayer }): ReactNode {
  const { id, address, mutedUntil, banned } = player;
  const facts = [
    banned && 'banned',
    mutedUntil && `muted until ${when.format(mutedUntil)}`,
    address ?? 'offline',
    id,
  ];
  return (
    <small className={banned || mutedUntil ? 'warning' : 'muted'}>
      {facts.filter(Boolean).join(' · ')}
    </small>
  );
}
