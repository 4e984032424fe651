import { t } from '@lingui/core/macro';
import { useId, useState, type ReactNode } from 'react';
import { BEST_OF } from '../../../shared/engine/series.ts';
import type { GameClient } from '../../games/game-client.ts';
import { rulesName } from '../../games/rules-name.ts';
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

const OPTION_NAMES = {
  together: t({ message: 'together', comment: 'An option of: Battles start' }),
  whenReady: t({ message: 'when ready', comment: 'An option of: Battles start' }),
  byHand: t({ message: 'when I say', comment: 'An option of: It starts' }),
  scheduled: t({ message: 'at a set time', comment: 'An option of: It starts' }),
  unrated: t`unrated`,
  rated: t`rated`,
  lobby: t({ message: 'lobby', context: 'found by' }),
  link: t({ message: 'link only', context: 'found by' }),
};

const optionName = (option: keyof typeof OPTION_NAMES): string => OPTION_NAMES[option];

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
      <Field label={t`Day and time`}>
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
          legend={chosen.format === 'continuous' ? t`Knockout battles start` : t`Battles start`}
          options={['together', 'whenReady']}
          labelOf={optionName}
          value={chosen.together ? 'together' : 'whenReady'}
          onChange={(way) => choose({ together: way === 'together' })}
        />
        <small className="muted">
          {chosen.together
            ? t`The room watches them at once, after a countdown.`
            : t`Each starts as soon as its two players are ready.`}
        </small>
      </div>
      <Select
        label={t`Break between rounds`}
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
  const preset = rulesName(game, game.competitivePreset);
  return (
    <details className={styles.more}>
      <summary>{t`Start time, ratings and more`}</summary>
      <div className={styles.fields}>
        <div className="stack">
          <Choice
            legend={t`It starts`}
            options={['byHand', 'scheduled']}
            labelOf={optionName}
            value={startsAt === null ? 'byHand' : 'scheduled'}
            onChange={(way) =>
              choose({ startsAt: way === 'byHand' ? null : (startsAt ?? suggestedStart()) })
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
            legend={t`Ratings`}
            options={['unrated', 'rated']}
            labelOf={optionName}
            value={chosen.rated ? 'rated' : 'unrated'}
            onChange={(way) => choose({ rated: way === 'rated' })}
          />
        ) : (
          <div>
            <p className="caption">{t`Ratings`}</p>
            <p className="muted">
              {t`It is unrated, because only the ${preset} rules count for ratings.`}
            </p>
          </div>
        )}
        <div>
          <Choice
            legend={t`Best of`}
            options={BEST_OF}
            value={chosen.bestOf}
            onChange={(bestOf) => choose({ bestOf })}
          />
          {game.seriesHint && <small className="muted">{game.seriesHint}</small>}
        </div>
        <Choice
          legend={t({
            message: 'Found by',
            comment: 'How players find the tournament: in the lobby, or only by its link.',
          })}
          options={['lobby', 'link']}
          labelOf={optionName}
          value={chosen.private ? 'link' : 'lobby'}
          onChange={(way) => choose({ private: way !== 'lobby' })}
        />
        {hasRounds(chosen) && <RoundFields chosen={chosen} choose={choose} />}
      </div>
    </details>
  );
}
