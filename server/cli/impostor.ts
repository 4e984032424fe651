import { narrate } from '../../shared/games/impostor/text/narrate.ts';
import { readRun } from '../../shared/games/impostor/text/read-run.ts';
import { withFileName, readText, STDIN, valueOrThrow } from './input.ts';

const CHUNK_LENGTH = 65_536;

/** Waits until the text is written. Resolves to false if stdout has been closed. */
const print = (text: string): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));

export async function impostor(file = STDIN): Promise<void> {
  if (file === STDIN && process.stdin.isTTY)
    console.error('Type a game and its cycles, then Ctrl+D (Ctrl+Z on Windows).');
  const run = valueOrThrow(file, readRun(await readText(file)));
  for (const note of run.notes) console.error(withFileName(file, note));
  let chunk = '';
  for (const piece of narrate(run)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await print(chunk))) return;
    chunk = '';
  }
  await print(chunk);
}
