import { spawn } from 'node:child_process';
import { otherSeat } from '../../../shared/engine/seat.ts';
import { decodeText } from '../../../shared/text/decode.ts';
import { HAS_GROUPS, killQuietly } from '../../judge/process-group.ts';
import { causeOf, PlainError } from '../../lib/plain-error.ts';
import type { Turn } from '../../sdk/strategy.ts';
import { valueOrThrow } from '../input.ts';

export const BOT_OUTPUT = "The bot's output";
const MAX_OUTPUT_BYTES = 64 * 1024;

const programInput = ({ match, seat, previous }: Turn): object => ({
  game: match.game,
  rules: match.rules,
  seat,
  opponent: match.seats[otherSeat(seat)]?.name ?? null,
  series: match.series,
  previous: previous && { setup: previous.setup, view: previous.view, outcome: previous.outcome },
  turn: match.turn && { number: match.turn.number, offer: match.turn.offer },
  secondsLeft: match.deadline && Math.max(0, match.deadline - match.now) / 1000,
});

/** Runs the user's command once: a line of JSON in, its answer out. `signal` ends it early. */
export function askProgram(command: string, turn: Turn, signal: AbortSignal): Promise<string> {
  const child = spawn(command, {
    shell: true,
    stdio: ['pipe', 'pipe', 'inherit'],
    // A group of its own, so that whatever the shell starts can be ended with it.
    detached: HAS_GROUPS,
  });
  const kill = (): void => {
    if (child.pid) killQuietly(HAS_GROUPS ? -child.pid : child.pid);
  };
  signal.addEventListener('abort', kill);
  // Ignores EPIPE, since a program need not read its stdin.
  child.stdin.on('error', () => undefined).end(`${JSON.stringify(programInput(turn))}\n`);

  return new Promise<Buffer>((resolve, reject) => {
    let output = Buffer.alloc(0);
    const stop = (cause: string): void => reject(new PlainError(`The bot ${cause}.`));
    child.stdout.on('data', (chunk: Buffer) => {
      output = Buffer.concat([output, chunk]);
      if (output.length > MAX_OUTPUT_BYTES) stop('printed more than 64 KiB');
    });
    child.on('error', (error) => stop(`did not start: ${causeOf(error)}`));
    // Something that it left running could hold its output open for ever.
    child.on('exit', kill);
    child.on('close', (status, bySignal) => {
      if (status !== 0) stop(`ended with ${bySignal ?? `status ${String(status)}`}`);
      else if (output.length === 0) stop('printed nothing');
      else resolve(output);
    });
  })
    .finally(() => {
      kill();
      signal.removeEventListener('abort', kill);
    })
    .then((output) => valueOrThrow(BOT_OUTPUT, decodeText(output)));
}
