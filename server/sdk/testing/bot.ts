import { onTestFinished } from 'vitest';
import { connect } from '../index.ts';

/** A client of the SDK that is closed when the test ends. */
export async function bot(server, who) {
  const client = await connect(server.url, who);
  onTestFinished(() => client.close());
  return client;
}
