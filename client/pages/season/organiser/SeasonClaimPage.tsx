import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { seasonPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { useHash } from '../../../ui/use-hash.ts';
import { KeyForm } from '../../tournament/KeyForm.tsx';
import { SeasonLoader } from '../SeasonLoader.tsx';

export default function SeasonClaimPage({ seasonId }: { seasonId: string }): ReactNode {
  const [, navigate] = useLocation();
  const linkedKey = useHash();
  return (
    <SeasonLoader seasonId={seasonId}>
      {({ name }) => (
        <KeyForm
          key={linkedKey}
          id={seasonId}
          name={name}
          linkedKey={linkedKey}
          claim={(code) => request('season:claim', { seasonId, code })}
          onDone={() => navigate(seasonPath(seasonId), { replace: true })}
        />
      )}
    </SeasonLoader>
  );
}
