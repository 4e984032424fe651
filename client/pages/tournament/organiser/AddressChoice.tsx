import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { useApi } from '../../../net/use-api.ts';
import { Select } from '../../../ui/Field.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import type { Action } from '../../../ui/use-action.ts';

/** A laptop may be on several networks, and only its owner knows which one the phones are on. */
export function AddressChoice({
  tournament,
  action,
}: {
  tournament: Tournament;
  action: Action;
}): ReactNode {
  const server = useApi('GET /api/server');
  const addresses = server.value?.addresses ?? [];
  if (addresses.length === 0) return <LoadStatus of={server} loading={null} />;
  return (
    <Select
      label={t`Address in the QR code`}
      options={[null, ...addresses]}
      value={tournament.address}
      labelOf={(address) => address ?? t`Automatic`}
      onChange={(address) =>
        action.run(() => request('tournament:address', { tournamentId: tournament.id, address }))
      }
    />
  );
}
