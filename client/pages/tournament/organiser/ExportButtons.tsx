import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { download } from '../../../net/download.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';

const KINDS = {
  tournaments: { filePrefix: 'muster', csvLabel: t`Standings as CSV` },
  seasons: { filePrefix: 'muster-season', csvLabel: t`Table as CSV` },
};

/** Downloads a tournament or a season. */
export function ExportButtons({ kind, id }: { kind: keyof typeof KINDS; id: string }): ReactNode {
  const action = useAction();
  const { filePrefix, csvLabel } = KINDS[kind];
  const [name, input] = [`${filePrefix}-${id}`, { params: { id } }];
  const saveCsv: Task = () => download(`${name}.csv`, `GET /api/${kind}/:id/standings.csv`, input);
  const saveJson: Task = () => download(`${name}.json`, `GET /api/${kind}/:id/export`, input);
  return (
    <>
      <ActionButton action={action} task={saveCsv}>
        {csvLabel}
      </ActionButton>
      <ActionButton action={action} task={saveJson}>
        {t`Everything as JSON`}
      </ActionButton>
      <ErrorText message={action.error} />
    </>
  );
}
