import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import camera from 'game-icon:photo-camera';
import { useState, type ReactNode } from 'react';
import type { Result } from '../../../../shared/engine/result.ts';
import type { Season } from '../../../../shared/protocol/season.ts';
import { UNREACHABLE } from '../../../net/http.ts';
import { Field } from '../../../ui/Field.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { checkInWithCard, type Step } from './check-in.ts';
import type { CheckIn } from './use-check-in.ts';
import styles from './CheckIn.module.css';

const CODE_SHAPE = 'xxxx-xxxx';

const textInPhoto = (file: File): Promise<Result<string>> =>
  import('./read-photo.ts').then(
    ({ readPhoto }) => readPhoto(file),
    () => UNREACHABLE,
  );

interface CardFormProps {
  season: Season;
  checkIn: CheckIn;
  /** A scanned code that failed, so that it can be tried again. */
  scanned?: string;
}

/** Takes a card's code, its link, or a photo of it, which works although its address is old. */
export function CardForm({ season, checkIn, scanned = '' }: CardFormProps): ReactNode {
  const { action, start } = checkIn;
  const [text, setText] = useState(scanned);
  const [isReading, setReading] = useState(false);
  const checkInWithPhoto = async (file: File): Promise<Step> => {
    setReading(true);
    const found = await textInPhoto(file);
    setReading(false);
    return found.ok ? checkInWithCard(season, found.value) : found;
  };
  return (
    <Form onSubmit={() => start(() => checkInWithCard(season, text))}>
      <Field label={t`The code on your card`}>
        <input
          className={clsx('input', styles.code)}
          placeholder={CODE_SHAPE}
          translate="no"
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <SubmitButton action={action} label={t`Check in`} />
      <label className="button">
        <input
          type="file"
          accept="image/*"
          capture="environment"
          disabled={action.isBusy}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) start(() => checkInWithPhoto(file));
            // Otherwise a second photo with the same file name fires no event.
            target.value = '';
          }}
        />
        <Icon outline={camera} className={isReading ? 'pulse' : ''} />
        {isReading ? t`Reading the photo…` : t`Photograph the card`}
      </label>
    </Form>
  );
}
