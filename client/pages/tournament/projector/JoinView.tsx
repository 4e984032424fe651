import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { useShareLink } from '../../../net/use-api.ts';
import { QrCode } from '../../../ui/QrCode.tsx';
import { THIS_DEVICE } from '../../ShareLink.tsx';
import { plural } from '../summary.ts';

const MAX_NAMES = 56;

export function JoinCode({
  tournament: { id, address },
  title,
}: {
  tournament: Tournament;
  title: string;
}): ReactNode {
  const link = useShareLink(tournamentPath(id), address);
  return (
    link && (
      <div className="join-code">
        <h2>{title}</h2>
        <QrCode text={link} label="Join link as a QR code" />
        <p className="join-link">{link.replace(/^https?:\/\//, '')}</p>
        {THIS_DEVICE.test(link) && (
          <p className="error">This server is on no network, so phones cannot reach it.</p>
        )}
      </div>
    )
  );
}

/** A crowd shows its newest names, which are the ones that people are looking for. */
export function JoinView({ tournament }: { tournament: Tournament }): ReactNode {
  const entrants = tournament.standings.filter(({ status }) => status === 'in');
  return (
    <div className="join-scene">
      <JoinCode tournament={tournament} title="Scan to play" />
      <section aria-label="Entrants">
        <h2>
          {entrants.length > 0 ? plural(entrants.length, 'entrant') : 'Who will be first?'}
          {entrants.length > MAX_NAMES && ', newest shown'}
        </h2>
        <ul
          className="screen-roster"
          data-size={entrants.length > 24 ? 'crowd' : entrants.length > 16 ? 'many' : 'few'}
        >
          {entrants.slice(-MAX_NAMES).map(({ playerId, name }) => (
            <li key={playerId}>
              <bdi className="clip">{name}</bdi>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
