import { spawn, type ChildProcess } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { causeOf } from '../lib/plain-error.ts';
import { guardGroup, HAS_GROUPS } from './process-group.ts';

const BURST_BYTES = 256 * 1024;
const PAUSE_MS = 10;
const LAST_STDERR_MS = 200;

export interface ProgramExit {
  /** Completes "The bot …". */
  cause: string;
  /** It exited by itself, and was not killed by a signal. */
  isVoluntary: boolean;
}

export type OnText = (text: string) => void;

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Pauses between bursts, so that a program that prints endlessly cannot starve the judge. */
function drain(stream: Readable, encoding: BufferEncoding, onText: OnText): void {
  let burst = 0;
  stream.setEncoding(encoding).on('data', (text: string) => {
    onText(text);
    burst += text.length;
    if (burst < BURST_BYTES) return;
    burst = 0;
    stream.pause();
    setTimeout(() => stream.resume(), PAUSE_MS);
  });
}

/** A running bot executable or command line. Reading and writing never block. */
export class Program {
  exit: ProgramExit | null = null;
  /** Resolves once it has exited and all its output has been read. */
  readonly closed: Promise<void>;
  private readonly child?: ChildProcess;
  private readonly kill: () => void = () => undefined;

  /** Without `onStderr`, it shares our stderr. */
  constructor(command: string, onStdout: OnText, onStderr?: OnText) {
    const isPath = isFile(command);
    const fail = (error: unknown): void => {
      this.exit ??= { cause: `did not start: ${causeOf(error)}`, isVoluntary: false };
    };
    try {
      this.child = spawn(isPath ? resolve(command) : command, {
        shell: !isPath,
        stdio: ['pipe', 'pipe', onStderr ? 'pipe' : 'inherit'],
        detached: HAS_GROUPS,
      }).on('error', fail);
    } catch (error) {
      // Node throws some errors synchronously, such as for a file that a compiler is still writing.
      fail(error);
      this.closed = Promise.resolve();
      return;
    }
    const { child } = this;
    if (child.pid !== undefined) this.kill = guardGroup(child.pid);
    this.closed = new Promise((done) => child.on('close', () => done()));
    child.on('exit', (status, signal) => {
      const cause = signal ? `was ended by ${signal}` : `exited with status ${String(status)}`;
      this.exit ??= { cause, isVoluntary: !signal };
      this.kill();
    });
    // Ignores EPIPE, since a program need not read its stdin.
    child.stdin?.on('error', () => undefined);
    if (child.stdout) drain(child.stdout, 'latin1', onStdout);
    if (child.stderr && onStderr) drain(child.stderr, 'utf8', onStderr);
  }

  /** Drops the whole text if the program has fallen far behind with its reading. */
  write(text: string): void {
    const stdin = this.child?.stdin;
    if (stdin?.writable && !stdin.writableNeedDrain) stdin.write(text);
  }

  stop(): Promise<void> {
    this.kill();
    // A process that has left the group could hold these open for ever.
    this.child?.stdin?.destroy();
    this.child?.stdout?.destroy();
    // Waits briefly for the rest of stderr, which may say why the program crashed.
    const deadline = setTimeout(() => this.child?.stderr?.destroy(), LAST_STDERR_MS);
    return this.closed.finally(() => clearTimeout(deadline));
  }
}
