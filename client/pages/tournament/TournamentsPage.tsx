import type { ReactNode } from 'react';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { useLobby } from '../../net/use-lobby.ts';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { CreateForm } from './CreateForm.tsx';
import { mergeLists, TournamentList } from './TournamentList.tsx';

export default function TournamentsPage(): ReactNode {
  const me = useStore(identity);
  const lobby = useLobby();
  const mine = useApi(me && 'GET /api/me/tournaments');
  const all = mergeLists(lobby.value?.tournaments ?? [], mine.value ?? []);
  const [current, past] = [false, true].map((isOver) =>
    all.filter(({ phase }) => (phase === 'finished') === isOver),
  );
  return (
    <div className="page narrow">
      <title>Tournaments · Muster</title>
      <div className="stack">
        <h1>Tournaments</h1>
        <p className="muted">
          Put the QR code on a projector, wait for everyone to scan it, and press Start. The rest
          runs by itself.
        </p>
      </div>
      <LoadStatus of={lobby.error ? lobby : mine} loading={null} />
      {current?.length ? <TournamentList tournaments={current} /> : null}
      <CreateForm />
      {past?.length ? (
        <section className="stack" aria-labelledby="past">
          <h2 id="past">Your past tournaments</h2>
          <TournamentList tournaments={past} />
        </section>
      ) : null}
    </div>
  );
}
