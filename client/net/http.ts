import { useEffect, useState } from 'react';
import { fail, succeed, type Fault, type Result } from '../../shared/engine/result.ts';
import type { ServerInfo } from '../../shared/protocol/http.ts';
import { apiPath, BASE_PATH } from './address.ts';

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = fail(
  'ERR_UNAVAILABLE',
  'the server did not answer; check the connection and try again',
);

/** A GET, or a POST if there is a body. */
export async function callApi<Value>(route: string, body?: object): Promise<Result<Value>> {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(apiPath(route), {
      ...post,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: unknown = await response.json();
    if (response.ok) return succeed(answer as Value);
    const { error } = answer as { error: Fault };
    return fail(error.code, error.message);
  } catch {
    return UNREACHABLE;
  }
}

/** A link to a page that works on another device. Null while it loads. */
export function useShareLink(path: string): string | null {
  const [server, setServer] = useState<Result<ServerInfo>>();
  useEffect(() => {
    void callApi<ServerInfo>('server').then(setServer);
  }, []);
  if (!server) return null;
  return ((server.ok ? server.value.shareUrl : null) ?? location.origin + BASE_PATH) + path;
}
