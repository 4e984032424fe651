import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Field } from '../../../ui/Field.tsx';
import { FilePicker } from '../../../ui/FileButton.tsx';
import { Form } from '../../../ui/Form.tsx';
import type { RosterImporter } from './use-roster-import.ts';
import styles from './RosterImport.module.css';

interface ChooseListProps {
  importer: RosterImporter;
  text: string;
  onText: (text: string) => void;
}

export function ChooseList({ importer, text, onText }: ChooseListProps): ReactNode {
  const { isBusy, error, read } = importer;
  return (
    <Form onSubmit={() => isBusy || read(text)}>
      <p className="muted">
        {t`Paste names, or choose an Excel or CSV file with a column headed Name, and one headed Team if you have teams. You will see the list before anyone is added.`}
      </p>
      <Field label={t`Names, one a line`}>
        <textarea
          className={clsx('input', styles.names)}
          rows={5}
          dir="auto"
          required
          spellCheck={false}
          autoCapitalize="words"
          placeholder={t({
            message: 'Ada Lovelace\nAlan Turing',
            comment: 'Two example names, one a line.',
          })}
          value={text}
          onChange={({ target }) => onText(target.value)}
        />
      </Field>
      <ErrorText message={error} />
      <div className={clsx('row', styles.buttons)}>
        <Button type="submit" className={text.trim() && 'primary'} aria-disabled={isBusy}>
          {t({ message: 'Preview', context: 'roster', comment: 'A button.' })}
        </Button>
        <FilePicker label={t`Choose a file`} onFile={read} />
      </div>
      {isBusy && (
        <p className="muted" role="status">
          {t`Reading the list…`}
        </p>
      )}
    </Form>
  );
}
