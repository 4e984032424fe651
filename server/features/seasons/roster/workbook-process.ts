import { execFile, type ExecFileException } from 'node:child_process';
import { promisify } from 'node:util';
import type { Result } from '../../../../shared/engine/result.ts';
import { message } from '../../../../shared/text/message.ts';
import { KeyedMutex } from '../../../lib/keyed-mutex.ts';
import { PACKAGE_FOLDER } from '../../../lib/package.ts';
import { requestError, valueOrThrow } from '../../../lib/request-error.ts';
import type { RosterRow } from './lines.ts';

const HEAP_MEGABYTES = 64;
/** Less than a page waits for an answer. */
const TIMEOUT_MS = 8000;

const MAIN = 'server/features/seasons/roster/workbook-main';
const PROGRAM = import.meta.url.endsWith('.ts')
  ? ['--import', 'tsx', `${MAIN}.ts`]
  : [`dist/${MAIN}.js`];

/** Waiting or being read. More would wait for longer than a page does. */
const MAX_QUEUED = 4;

const queue = new KeyedMutex();
let queued = 0;

async function run(bytes: Uint8Array): Promise<string> {
  const running = promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${HEAP_MEGABYTES}`, ...PROGRAM],
    { cwd: PACKAGE_FOLDER, timeout: TIMEOUT_MS, windowsHide: true },
  );
  // If the process ends before it has read its input, its exit says why.
  running.child.stdin?.on('error', () => undefined).end(bytes);
  try {
    return (await running).stdout;
  } catch (error) {
    const { killed, stderr } = error as ExecFileException;
    if (!killed && !stderr?.includes('out of memory')) throw error;
    throw requestError(
      'ERR_TOO_LARGE',
      message(
        'roster.tooHeavy',
        'the workbook takes too much time or memory to read, perhaps for a cell far from the rest; copy the names into a new file, or paste them',
      ),
    );
  }
}

/**
 * Reads one workbook at a time, in a process of its own. The library fills in every cell up to the
 * last, so a tiny file can need gigabytes, and a worker thread that runs out can end the server.
 */
export async function readWorkbookInProcess(bytes: Uint8Array): Promise<RosterRow[]> {
  if (queued >= MAX_QUEUED)
    throw requestError(
      'ERR_UNAVAILABLE',
      message(
        'roster.busy',
        'the server is reading other workbooks; try again, or paste the names',
      ),
    );
  queued++;
  const output = await queue.run('workbook', () => run(bytes)).finally(() => queued--);
  return valueOrThrow(JSON.parse(output) as Result<RosterRow[]>);
}
