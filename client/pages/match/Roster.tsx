import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../shared/engine/seat.ts';
import type { Match, Occupant } from '../../../shared/protocol/match.ts';
import { Glyph } from '../../ui/Icon.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { shownName } from '../../ui/player-name.ts';
import { ratingText } from '../../ui/Rating.tsx';
import { Clock } from '../Clock.tsx';
import { submitDeadline } from './seat-status.ts';
import styles from './Roster.module.css';

function SeatStatus({ occupant, isMe }: { occupant: Occupant; isMe: boolean }): ReactNode {
  return (
    <span className={clsx(styles.status, occupant.ready && styles.ready)}>
      {isMe && <>{t`You`} · </>}
      {occupant.ready && <Glyph name="check" />}
      {occupant.ready
        ? t({ message: 'Ready', context: 'status' })
        : t({
            message: 'Building',
            context: 'status',
            comment: 'A player is still choosing an army or a deck',
          })}
      {!occupant.online && <> · {t`offline`}</>}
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
    <section className={styles.roster} aria-label={t`Players`}>
      <Landscape className={styles.backdrop} />
      {SEATS.slice(0, match.seats.length).map((seat) => {
        const occupant = match.seats[seat];
        return (
          <div key={seat} className={styles.seat} data-side={seat} aria-live="polite">
            <span className={styles.name}>
              <bdi className={clsx('clip', !occupant && styles.vacant)}>
                {occupant ? shownName(occupant) : t`Open seat`}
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
              <span className={styles.status}>{t`Waiting…`}</span>
            )}
          </div>
        );
      })}
      <div className={styles.middle}>
        {submitDeadline(match) === null ? (
          match.paused ? (
            <span className={clsx('warning', styles.paused)}>{t`Paused`}</span>
          ) : (
            t`vs`
          )
        ) : (
          <Clock until={match.deadline} />
        )}
      </div>
    </section>
  );
}
