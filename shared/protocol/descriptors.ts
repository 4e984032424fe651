// Each endpoint has one descriptor. It drives the server's dispatch, validation, access check and
// rate limit, the types of the SDK and the pages, and the API documents.
import type { z } from 'zod';

interface Described {
  summary: string;
  description?: string;
}

export interface SocketRequest extends Described {
  /** Strict, so that a misspelt `private` is an error and does not make a public match. */
  body: z.ZodType;
  /** A `z.object` with the fields of a successful reply, beside `ok`. */
  reply: z.ZodType;
  /**
   * `organiser` is an organiser of the body's `tournamentId`, and `season-organiser` of its
   * `seasonId`. Dispatch then requires a player, and the feature must check the rest under its
   * lock. The access test checks that it does.
   */
  access: 'anyone' | 'player' | 'organiser' | 'season-organiser';
  /** Rate-limit points, by the work that the request can cause. The default is 1. */
  cost?: number;
  /** A player needs it to stay in a match, so it has an allowance that no other request uses. */
  isMove?: true;
  /** A repeat is answered with `ok`, so a client may send it again when the reply is lost. */
  idempotent?: true;
}

export interface ServerEvent extends Described {
  args: z.ZodTuple;
}

export interface HttpRoute extends Described {
  /**
   * With `optional-player` a token is optional, but a wrong one is an error. `organiser` is an
   * organiser of the tournament in the path's `:id`, and `season-organiser` of that season.
   */
  access: 'anyone' | 'optional-player' | 'player' | 'organiser' | 'season-organiser' | 'operator';
  query?: z.ZodObject;
  body?: z.ZodType;
  /** For a route whose body is a file and not JSON. */
  maxFileBytes?: number;
  reply: z.ZodType;
  /** The default is 200. */
  status?: 201;
  /** For a reply that is not JSON. */
  contentType?: string;
  /** Rate-limit points. The default is 1. */
  cost?: number;
  /** Replaces the usual allowance. The operator's routes have none. */
  rateLimit?: 'sign-up' | 'none';
}
