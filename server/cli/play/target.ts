import { quote } from '../../../shared/text/quote.ts';
import { PlainError } from '../../lib/plain-error.ts';

export interface Target {
  /** The server, with any prefix that a proxy adds. */
  url: string;
  matchId?: string;
  tournamentId?: string;
  invite?: string;
}

/** Reads a link as people copy it from a browser, or type it without its scheme. */
export function readTarget(text: string): Target {
  const written = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  if (!/^https?:/i.test(written) || !URL.canParse(written)) {
    throw new PlainError(`${quote(text)} is not a link. Give one such as http://localhost:3000.`);
  }
  const { origin, pathname, searchParams } = new URL(written);
  const [, prefix = '', matchId, tournamentId] =
    /^(.*?)(?:\/m\/([^/]+)|\/t\/([^/]+)(?:\/screen)?)?\/*$/.exec(pathname) ?? [];
  const invite = searchParams.get('invite') ?? undefined;
  return { url: origin + prefix, matchId, tournamentId, invite };
}
