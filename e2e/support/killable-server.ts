import { expect, onTestFinished } from 'vitest';
import { serve } from './muster.ts';

/** A server process that ends with the test, and must have logged nothing. */
export async function start(data) {
  const server = await serve(data);
  onTestFinished(async () => {
    await server.kill();
    expect(server.output.stderr).toBe('');
  });
  return server;
}
