import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { succeed, type Result } from '../../../../shared/engine/result.ts';
import { MAX_ROSTER_BYTES } from '../../../../shared/protocol/limits.ts';
import type { RosterImport } from '../../../../shared/protocol/season.ts';
import { errorText, pageError } from '../../../i18n/translate.ts';
import { callApi } from '../../../net/http.ts';
import { DETECT } from './encodings.ts';

export interface Source {
  bytes: Uint8Array;
  /** Null for pasted names. */
  fileName: string | null;
  /** Only for text that is not Unicode. */
  encoding?: string;
}

export type Step =
  | { name: 'choose' }
  | { name: 'preview'; source: Source; plan: RosterImport | null }
  | { name: 'done'; plan: RosterImport };

export interface RosterImporter {
  step: Step;
  isBusy: boolean;
  error: string | null;
  read: (list: File | string) => void;
  preview: (source: Source) => void;
  confirm: (source: Source) => void;
  restart: () => void;
}

type Outcome = Pick<RosterImporter, 'step' | 'error'>;

const START: Outcome = { step: { name: 'choose' }, error: null };

async function sourceOf(list: File | string): Promise<Result<Source>> {
  const blob = typeof list === 'string' ? new Blob([list]) : list;
  if (blob.size > MAX_ROSTER_BYTES) {
    return pageError(
      'ERR_TOO_LARGE',
      t`The list is larger than ${{ megabytes: MAX_ROSTER_BYTES / 2 ** 20 }} MB, far more than a roster needs; keep only the names and teams.`,
    );
  }
  try {
    const bytes = new Uint8Array(await new Response(blob).arrayBuffer());
    return succeed({ bytes, fileName: typeof list === 'string' ? null : list.name });
  } catch {
    return pageError('ERR_BAD_REQUEST', t`The browser could not read the file.`);
  }
}

/** Takes a list from choosing it, through its preview, to the import. */
export function useRosterImport(seasonId: string): RosterImporter {
  const [state, setState] = useState({ ...START, isBusy: false });
  const latest = useRef(0);

  /** Shows `step` meanwhile. Only the latest task's outcome counts. */
  function run(step: Step, task: () => Promise<Outcome>): void {
    const number = ++latest.current;
    setState({ step, error: null, isBusy: true });
    void task().then((outcome) => {
      if (number === latest.current) setState({ ...outcome, isBusy: false });
    });
  }

  const send = ({ bytes, encoding }: Source, isPreview: boolean): Promise<Result<RosterImport>> =>
    callApi('POST /api/seasons/:id/roster', {
      params: { id: seasonId },
      query: { preview: isPreview ? 'true' : undefined, encoding },
      body: bytes,
    });

  async function fetchPreview(source: Source): Promise<Outcome> {
    const reply = await send(source, true);
    if (reply.ok) {
      const previewed = { ...source, encoding: reply.value.encoding ?? undefined };
      return { step: { name: 'preview', source: previewed, plan: reply.value }, error: null };
    }
    const error = errorText(reply.error);
    // A wrong encoding can garble the headings too, so any error leaves the choice open.
    if (source.encoding) return { step: { name: 'preview', source, plan: null }, error };
    if (reply.error.code === 'ERR_ENCODING') return fetchPreview({ ...source, encoding: DETECT });
    return { ...START, error };
  }

  return {
    ...state,
    read: (list) =>
      run(START.step, async () => {
        const source = await sourceOf(list);
        return source.ok
          ? fetchPreview(source.value)
          : { ...START, error: errorText(source.error) };
      }),
    preview: (source) => run({ name: 'preview', source, plan: null }, () => fetchPreview(source)),
    confirm(source) {
      if (state.isBusy) return;
      run(state.step, async () => {
        const reply = await send(source, false);
        return reply.ok
          ? { step: { name: 'done', plan: reply.value }, error: null }
          : { step: state.step, error: errorText(reply.error) };
      });
    },
    restart() {
      latest.current++;
      setState({ ...START, isBusy: false });
    },
  };
}
