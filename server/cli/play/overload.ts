// What `muster play` does while the server has no room for another match.
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { Client } from '../../sdk/client.ts';
import { MusterError } from '../../sdk/error.ts';
import { warn } from './display.ts';

export async function createWhenThereIsRoom(
  client: Client,
  settings: RequestBody<'match:create'>,
): Promise<string> {
  for (let tries = 1; ; tries++) {
    try {
      return (await client.request('match:create', settings)).matchId;
    } catch (error) {
      if (!(error instanceof MusterError) || error.code !== 'ERR_OVERLOADED') throw error;
      if (tries === 1)
        warn('The server is too busy for another match. Waiting for room… Ctrl+C leaves.');
      await client.wait((error.retryAfterSeconds ?? 1) * 1000);
    }
  }
}

export function reportOverloadedQueue(client: Client): void {
  let wasOverloaded = false;
  client.socket.on('queue', (place) => {
    const isOverloaded = place?.overloaded ?? false;
    if (isOverloaded && !wasOverloaded)
      warn('The server is too busy for another match. You keep your place until there is room.');
    wasOverloaded = isOverloaded;
  });
}
