import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { causeOf, codeOf, PlainError } from '../lib/plain-error.ts';

/** Gives the port, which the system chooses when asked for 0. */
export async function listen(
  server: Server,
  host: string,
  port: number,
  flag = '--port',
): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    throw new PlainError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop the program that has it, or choose another with ${flag}.`
        : `Cannot listen on ${host}, port ${port}: ${causeOf(error)}. Check --host and ${flag}.`,
    );
  }
}
