import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { RosterImport } from '../../../../shared/protocol/season.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Select } from '../../../ui/Field.tsx';
import { encodingLabel, encodingsWith } from './encodings.ts';
import { ImportRows } from './ImportRows.tsx';
import type { RosterImporter, Source } from './use-roster-import.ts';
import styles from './RosterImport.module.css';

interface ImportPreviewProps {
  importer: RosterImporter;
  source: Source;
  /** Null while another encoding is tried, or if that failed. */
  plan: RosterImport | null;
}

/** Null if there is nothing to do. */
function confirmLabel(plan: RosterImport): string | null {
  const [added, changed] = [plan.added.length, plan.updated.length];
  if (added === 0) return changed > 0 ? t`Save the changes` : null;
  if (changed === 0) return plural(added, { one: 'Add # member', other: 'Add # members' });
  return t({ message: `Add ${added} and change ${changed}`, comment: 'Both count members.' });
}

const isAscii = ({ name, team }: RosterImport['added'][number]): boolean =>
  /^[ -~]*$/.test(name + (team ?? ''));

/** Only the start of a long list is shown, and a wrong encoding spoils only letters outside ASCII. */
const withDoubtfulFirst = (plan: RosterImport): RosterImport => ({
  ...plan,
  added: [...plan.added.filter((row) => !isAscii(row)), ...plan.added.filter(isAscii)],
});

export function ImportPreview({ importer, source, plan }: ImportPreviewProps): ReactNode {
  const { isBusy, error, preview, confirm, restart } = importer;
  const label = plan && confirmLabel(plan);
  const isSaving = isBusy && plan !== null;
  return (
    <>
      {source.fileName && (
        <p className="muted clip">
          <bdi>{source.fileName}</bdi>
        </p>
      )}
      {source.encoding && (
        <fieldset className={clsx('stack', styles.encoding)} disabled={isSaving}>
          <p className="warning">
            {t`This file does not say which alphabet it uses. Check the names, and if any letters are wrong, choose its language.`}
          </p>
          <Select
            label={t`Language of the file`}
            options={encodingsWith(source.encoding)}
            value={source.encoding}
            labelOf={encodingLabel}
            onChange={(encoding) => preview({ ...source, encoding })}
          />
        </fieldset>
      )}
      {plan && !label && <p>{t`This list would change nothing.`}</p>}
      {plan && (
        <ImportRows plan={source.encoding ? withDoubtfulFirst(plan) : plan} tense="planned" />
      )}
      {isBusy && !plan && (
        <p className="muted" role="status">
          {t`Reading the list…`}
        </p>
      )}
      <ErrorText message={error} />
      <div className={clsx('row', styles.buttons)}>
        {label && (
          <Button className="primary" aria-disabled={isBusy} onClick={() => confirm(source)}>
            {label}
          </Button>
        )}
        <Button disabled={isSaving} onClick={restart}>
          {t`Back`}
        </Button>
      </div>
    </>
  );
}
