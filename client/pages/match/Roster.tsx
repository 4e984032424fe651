import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../shared/engine/seat.ts';
import type { Match, Occupant } from '../../../shared/protocol/match.ts';
import { Glyph } from '../../ui/Icon.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { ratingText } from '../../ui/Rating.tsx';
import { Clock } from '../Clock.tsx';
import { submitDeadline } from './seat-status.ts';
import styles from './Roster.module.css';

function SeatStatus({ occupant, isMe }: { occupant: Occupant; isMe: boolean }): ReactNode {
  return (
    <span className={clsx(styles.status, occupant.ready && styles.ready)}>
      {isMe && 'You · '}
      {occupant.ready && <Glyph name="check" />}
      {occupant.ready ? 'Ready' : 'Building'}
      {!occupant.online && ' · offline'}
    </span>
  );
}

interface RosterProps {
  match: Match;
  mySeat: Seat | null;
}

/** The players and their status, before the battle. */
export function Roster({ match, mySeat }: RosterProps): ReactNode {
  return (
    <section className={styles.roster} aria-label="Players">
      <Landscape className={styles.backdrop} />
      {SEATS.slice(0, match.seats.length).map((seat) => {
        const occupant = match.seats[seat];
        return (
          <div key={seat} className={styles.seat} data-side={seat} aria-live="polite">
            <span className={styles.name}>
              <bdi className={clsx('clip', !occupant && styles.vacant)}>
                {occupant?.name ?? 'Open seat'}
              </bdi>
              {occupant?.rating && (
                <small className="muted">
                  {' '}
                  {ratingText(occupant.rating.value, occupant.rating.provisional)}
                </small>
              )}
            </span>
            {occupant ? (
              <SeatStatus occupant={occupant} isMe={seat === mySeat} />
            ) : (
              <span className={styles.status}>Waiting…</span>
            )}
          </div>
        );
      })}
      <div className={styles.middle}>
        {submitDeadline(match) === null ? (
          match.paused ? (
            <span className={clsx('warning', styles.paused)}>Paused</span>
          ) : (
            'vs'
          )
        ) : (
          <Clock until={match.deadline} />
        )}
      </div>
    </section>
  );
}
