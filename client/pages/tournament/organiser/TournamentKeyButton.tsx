import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { KeyButton } from './KeyButton.tsx';

const NIGHT_WITHOUT_KEY = t`The season's key controls this night too. A key made here controls only this night, which suits a commentator.`;

export function TournamentKeyButton({ tournament }: { tournament: Tournament }): ReactNode {
  const { id: tournamentId, address, seasonId } = tournament;
  return (
    <KeyButton
      id={tournamentId}
      claimPath={`${tournamentPath(tournamentId)}/claim`}
      address={address}
      replace={() => request('tournament:key', { tournamentId })}
      withoutKey={seasonId ? NIGHT_WITHOUT_KEY : undefined}
    >
      <p>
        {t`Whoever has it controls this tournament. It also lets a commentator choose the featured match and hold a start from their phone.`}
      </p>
    </KeyButton>
  );
}
