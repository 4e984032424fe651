import { quote } from '../../../shared/text/quote.ts';
import { PlainError } from '../../plain-error.ts';

export interface Target {
  /** The server, with any prefix that a proxy adds. */
  url: string;
  matchId?: string;
  invite?: string;
}

/** Reads a link as people copy it from a browser, or type it without its scheme. */
export function readTarget(text: string): Target {
  const written = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  if (!/^https?:/i.test(written) || !URL.canParse(written)) {
    throw new PlainError(`${quote(text)} is no link. Give one such as http://localhost:3000.`);
  }
  const { origin, pathname, searchParams } = new URL(written);
  const [, prefix = '', matchId] = /^(.*?)(?:\/m\/([^/]+))?\/*$/.exec(pathname) ?? [];
  return { url: origin + prefix, matchId, invite: searchParams.get('invite') ?? undefined };
}
