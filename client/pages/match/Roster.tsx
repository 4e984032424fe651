import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../shared/engine/seat.ts';
import type { Match, Occupant } from '../../../shared/protocol/match.ts';
import { Glyph } from '../../ui/Icon.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { ratingText } from '../../ui/Rating.tsx';
import { Clock } from '../Clock.tsx';

function SeatStatus({ occupant, isMe }: { occupant: Occupant; isMe: boolean }): ReactNode {
  return (
    <span className={occupant.ready ? 'seat-status ready' : 'seat-status'}>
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

/** Who faces whom, before the battle. */
export function Roster({ match, mySeat }: RosterProps): ReactNode {
  return (
    <section className="roster" aria-label="Players">
      <Landscape />
      {SEATS.slice(0, match.seats.length).map((seat) => {
        const occupant = match.seats[seat];
        return (
          <div key={seat} className="roster-seat" data-side={seat} aria-live="polite">
            <span className="seat-name">
              <bdi className={occupant ? 'clip' : 'clip vacant'}>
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
              <span className="seat-status">Waiting…</span>
            )}
          </div>
        );
      })}
      <div className="roster-middle">
        {match.deadline === null ? (
          match.paused ? (
            <span className="warning paused">Paused</span>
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
