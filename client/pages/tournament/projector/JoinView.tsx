import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { plural } from '../../../ui/text.ts';
import { JoinCode } from './JoinCode.tsx';
import { StartTime } from './StartTime.tsx';
import styles from './JoinView.module.css';

const MAX_NAMES = 56;
const MAX_NAMES_UNDER_START = 44;

/** If not all entrants fit, shows the newest: people look for their name just after joining. */
export function JoinView({ tournament }: { tournament: Tournament }): ReactNode {
  const entrants = tournament.standings.filter(({ status }) => status === 'in');
  const maxNames =
    tournament.held || tournament.startsAt !== null ? MAX_NAMES_UNDER_START : MAX_NAMES;
  return (
    <div className={styles.view}>
      <JoinCode tournament={tournament} title="Scan to play" size="large" />
      <div className={styles.side}>
        <StartTime tournament={tournament} />
        <section aria-label="Entrants">
          <h2>
            {entrants.length > 0 ? plural(entrants.length, 'entrant') : 'Who will be first?'}
            {entrants.length > maxNames && ', newest shown'}
          </h2>
          <ul
            className={styles.entrants}
            data-size={entrants.length > 24 ? 'crowd' : entrants.length > 16 ? 'many' : 'few'}
          >
            {entrants.slice(-maxNames).map(({ playerId, name }) => (
              <li key={playerId}>
                <bdi className="clip">{name}</bdi>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}
