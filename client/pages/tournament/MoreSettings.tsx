import { useId, useState, type ReactNode } from 'react';
import { BEST_OF } from '../../../shared/engine/series.ts';
import type { GameClient } from '../../games/game-client.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { hasRounds } from './choices.ts';
import { including, secondsText, type FieldsProps } from './FormatFields.tsx';
import styles from './SettingsForm.module.css';

const MINUTE_MS = 60_000;
const HALF_HOUR_MS = 30 * MINUTE_MS;

/** The next half hour that leaves ten minutes to enter. */
const suggestedStart = (): number =>
  Math.ceil((Date.now() + 10 * MINUTE_MS) / HALF_HOUR_MS) * HALF_HOUR_MS;

/** A time in the form that a `datetime-local` input takes. */
const toLocalInput = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

interface StartTimeProps {
  first: number;
  error: string | null;
  onChange: (startsAt: number) => void;
}

function StartTime({ first, error, onChange }: StartTimeProps): ReactNode {
  const errorId = useId();
  const [text, setText] = useState(() => toLocalInput(first));
  return (
    <div>
      <Field label="Day and time">
        <input
          className="input"
          type="datetime-local"
          aria-invalid={error !== null}
          aria-describedby={error ? errorId : undefined}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            onChange(new Date(target.value).getTime());
          }}
        />
      </Field>
      {error && (
        <small id={errorId} className="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}

function RoundFields({ chosen, choose }: FieldsProps): ReactNode {
  return (
    <>
      <div>
        <Choice
          legend={chosen.format === 'continuous' ? 'Knockout battles start' : 'Battles start'}
          options={['together', 'when ready']}
          value={chosen.together ? 'together' : 'when ready'}
          onChange={(way) => choose({ together: way === 'together' })}
        />
        <small className="muted">
          {chosen.together
            ? 'The room watches them at once, after a countdown.'
            : 'Each starts as soon as its two players are ready.'}
        </small>
      </div>
      <Select
        label="Break between rounds"
        options={including(chosen.breakSeconds, [0, 10, 20, 30, 60, 120, 300])}
        value={chosen.breakSeconds}
        labelOf={secondsText}
        onChange={(breakSeconds) => choose({ breakSeconds })}
      />
    </>
  );
}

interface MoreSettingsProps extends FieldsProps {
  game: GameClient;
  canBeRated: boolean;
  startError: string | null;
}

/** The settings that most nights leave alone. */
export function MoreSettings(props: MoreSettingsProps): ReactNode {
  const { chosen, choose, game, canBeRated, startError } = props;
  const { startsAt } = chosen;
  return (
    <details className={styles.more}>
      <summary>Start time, ratings and more</summary>
      <div className={styles.fields}>
        <div className="stack">
          <Choice
            legend="It starts"
            options={['when I say', 'at a set time']}
            value={startsAt === null ? 'when I say' : 'at a set time'}
            onChange={(way) =>
              choose({ startsAt: way === 'when I say' ? null : (startsAt ?? suggestedStart()) })
            }
          />
          {startsAt !== null && (
            <StartTime
              first={startsAt}
              error={startError}
              onChange={(time) => choose({ startsAt: time })}
            />
          )}
        </div>
        {canBeRated ? (
          <Choice
            legend="Ratings"
            options={['unrated', 'rated']}
            value={chosen.rated ? 'rated' : 'unrated'}
            onChange={(way) => choose({ rated: way === 'rated' })}
          />
        ) : (
          <div>
            <p className="caption">Ratings</p>
            <p className="muted">
              It is unrated, because only the {game.competitivePreset} rules count for ratings.
            </p>
          </div>
        )}
        <div>
          <Choice
            legend="Best of"
            options={BEST_OF}
            value={chosen.bestOf}
            onChange={(bestOf) => choose({ bestOf })}
          />
          {game.seriesHint && <small className="muted">{game.seriesHint}</small>}
        </div>
        <Choice
          legend="Found by"
          options={['lobby', 'link only']}
          value={chosen.private ? 'link only' : 'lobby'}
          onChange={(way) => choose({ private: way !== 'lobby' })}
        />
        {hasRounds(chosen) && <RoundFields chosen={chosen} choose={choose} />}
      </div>
    </details>
  );
}
