import type { ReactNode } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
import { SEATS, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { GameClient } from '../../games/game-client.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { nameIn } from '../../ui/player-name.ts';
import type { Film } from '../replay/film.ts';
import type { Corner } from './sparring.ts';

interface RingProps {
  game: GameClient;
  corners: BySeat<Corner>;
  bout: Result<Film>;
  editing: Seat;
  onEdit: (seat: Seat) => void;
  onWatch: () => void;
}

function verdictOf({ match }: Film, game: GameClient): string {
  const { outcome, tick } = match;
  if (!outcome) return '';
  const how = game.describeOutcome(outcome, tick, match);
  return outcome.winner === null
    ? `A draw. ${how}`
    : `${nameIn(match, outcome.winner)} wins ${how}`;
}

/** Both corners, and how their battle would end. It follows every change at once. */
export function Ring({ game, corners, bout, editing, onEdit, onWatch }: RingProps): ReactNode {
  return (
    <section className="panel ring" aria-label="Sparring">
      <Landscape />
      {SEATS.map((seat) => (
        <button
          key={seat}
          type="button"
          className="button corner"
          data-side={seat}
          aria-pressed={seat === editing}
          onClick={() => onEdit(seat)}
        >
          <bdi className="clip">{corners[seat].name}</bdi>
          <game.Thumbnail loadout={corners[seat].draft} />
          <small className="muted">{seat === editing ? 'In the editor' : 'Tap to edit'}</small>
        </button>
      ))}
      <div className="ring-verdict">
        <p role="status" data-side={bout.ok ? bout.value.match.outcome?.winner : undefined}>
          {bout.ok && verdictOf(bout.value, game)}
        </p>
        {bout.ok ? (
          <button type="button" className="button primary" onClick={onWatch}>
            Watch
          </button>
        ) : (
          <ErrorText message={bout.error.message} />
        )}
      </div>
    </section>
  );
}
