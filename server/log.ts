import { pino, type Logger } from 'pino';

export type Log = Pick<Logger, 'warn' | 'error'>;

/** JSON lines on stderr, which leaves stdout to the start-up banner. */
export const createLog = (): Log => pino({ base: null }, process.stderr);
