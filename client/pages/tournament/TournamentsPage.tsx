import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { useLobby } from '../../net/use-lobby.ts';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import SeasonList from '../players/SeasonList.tsx';
import { CreateSeason } from '../season/organiser/CreateSeason.tsx';
import { CreateForm } from './CreateForm.tsx';
import { FinishedTournaments } from './FinishedTournaments.tsx';
import { mergeLists, TournamentList } from './TournamentList.tsx';

export default function TournamentsPage(): ReactNode {
  const me = useStore(identity);
  const lobby = useLobby();
  const mine = useApi(me && 'GET /api/me/tournaments');
  const seasons = useApi(me && 'GET /api/players/:id/seasons', { params: { id: me?.id ?? '' } });
  const all = mergeLists(lobby.value?.tournaments ?? [], mine.value ?? []);
  const current = all.filter(({ phase }) => phase !== 'finished');
  return (
    <div className="page narrow">
      <PageTitle title={t`Tournaments`} />
      <div className="stack">
        <h1>{t`Tournaments`}</h1>
        <p className="muted">
          {t`Put the QR code on a projector, wait for everyone to scan it, and press Start. The rest runs by itself.`}
        </p>
      </div>
      <LoadStatus of={[lobby, mine].find(({ error }) => error) ?? seasons} loading={null} />
      {current.length > 0 && <TournamentList tournaments={current} />}
      <SeasonList title={t`Your seasons`} seasons={seasons.value ?? []} />
      <CreateForm />
      <CreateSeason />
      <FinishedTournaments own={all.filter(({ phase }) => phase === 'finished')} />
    </div>
  );
}
