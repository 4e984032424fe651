import { existsSync, writeFileSync } from 'node:fs';
import { parseJson } from '../../../shared/text/json.ts';
import { causeOf, PlainError } from '../../lib/plain-error.ts';
import { connect, type Client } from '../../sdk/client.ts';
import { MusterError } from '../../sdk/error.ts';
import { withFileName, readText, valueOrThrow } from '../input.ts';

async function readToken(file: string): Promise<string> {
  const saved = valueOrThrow(file, parseJson(await readText(file)));
  const { token } = (saved ?? {}) as Record<string, unknown>;
  if (typeof token === 'string') return token;
  throw new PlainError(withFileName(file, 'not a player file: it has no "token"'));
}

/** Signs in as the player saved in `file`, or as a new one, who is then saved there. */
export async function signIn(url: string, name: string, file?: string): Promise<Client> {
  if (file !== undefined && existsSync(file)) {
    return connect(url, { token: await readToken(file) }).catch((error: unknown) => {
      if (!(error instanceof MusterError && error.code === 'ERR_UNAUTHORIZED')) throw error;
      throw new PlainError(
        withFileName(file, 'this server does not know that player; name another file'),
      );
    });
  }
  const client = await connect(url, { name });
  try {
    const json = `${JSON.stringify(client.player)}\n`;
    if (file !== undefined) writeFileSync(file, json, { flag: 'wx', mode: 0o600 });
    return client;
  } catch (error) {
    client.close();
    throw new PlainError(`Cannot write ${file ?? ''}: ${causeOf(error)}.`);
  }
}
