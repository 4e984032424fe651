import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { OverviewPlayer } from '../../../shared/protocol/operator.ts';
import { formatDate } from '../../i18n/format.ts';

export const dateTimeText = (time: number): string =>
  formatDate(time, { dateStyle: 'short', timeStyle: 'short' });

/** Status, address and id, which tell apart two players with the same name. */
export function PlayerDetails({ player }: { player: OverviewPlayer }): ReactNode {
  const { id, address, mutedUntil, banned } = player;
  const details = [
    banned && t({ message: 'banned', context: 'player' }),
    mutedUntil && t`muted until ${{ time: dateTimeText(mutedUntil) }}`,
    address ?? t`offline`,
  ];
  return (
    <small className={banned || mutedUntil ? 'warning' : 'muted'}>
      {details.filter(Boolean).join(' · ')} · <span translate="no">{id}</span>
    </small>
  );
}
