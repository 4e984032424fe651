import { t } from '@lingui/core/macro';
import hourglass from 'game-icon:hourglass';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { shownName } from '../../ui/player-name.ts';
import { NOTES } from './entrant-notes.ts';
import styles from './Entrants.module.css';

interface EntrantsProps {
  tournament: Tournament;
  /** Makes the names buttons, and shows those who were removed. */
  onPick?: (playerId: string) => void;
  /** In a season's night: says who is no member. */
  marksGuests?: boolean;
}

/** The list of entrants that is shown before the start. */
export function Entrants({ tournament, onPick, marksGuests }: EntrantsProps): ReactNode {
  const { standings, seeding } = tournament;
  const shown = standings.filter(({ status }) => onPick ?? status === 'in');
  if (shown.length === 0) return <Empty icon={hourglass} text={t`Nobody has entered yet.`} />;
  return (
    <ol className={styles.entrants} aria-label={t`Entrants`}>
      {shown.map(({ playerId, name, rank, status, online, bot, memberId }) => {
        const note = status === 'removed' ? NOTES.removed : bot ? NOTES.bot : !online && NOTES.away;
        const label = (
          <>
            {seeding === 'manual' && <span className="muted">{rank}</span>}
            <bdi className="clip">{shownName({ name, bot })}</bdi>
            {marksGuests && !bot && !memberId && <small className="warning"> {NOTES.guest}</small>}
            {note && <small className="muted"> {note}</small>}
          </>
        );
        return (
          <li key={playerId}>
            {onPick ? (
              <Button className={styles.entrant} onClick={() => onPick(playerId)}>
                {label}
              </Button>
            ) : (
              <span className={styles.entrant}>{label}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
