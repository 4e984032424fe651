import { z } from 'zod';
import type { HttpRoute } from '../../../shared/protocol/descriptors.ts';
import { endSchema, frameSchema, playersSchema } from '../../features/relay/index.ts';

export interface RelayRoute extends Omit<HttpRoute, 'status'> {
  status?: 302;
}

const common = {
  access: 'anyone',
  rateLimit: 'none',
  contentType: 'text/plain',
  reply: z.string(),
} as const;

const BODY_FORMS =
  'Any number may also be sent as a string, and the body may also be a form whose arrays are JSON text. docs/judge.md explains the fields.';

/** The routes of the relay site. They follow the judges' own protocol, and only the document uses this list. */
export const relayRoutes: Record<string, RelayRoute> = {
  'GET /': { ...common, summary: 'List the links of the last 100 relayed matches' },
  'GET /game_start': {
    ...common,
    summary: 'Open a recording for two players, and redirect to its page',
    query: playersSchema,
    status: 302,
  },
  'POST /game_cmd': {
    ...common,
    summary: 'Store and show one frame of a Towers match',
    description: `Opens a recording if there is none. ${BODY_FORMS}`,
    body: frameSchema,
  },
  'POST /game_end': {
    ...common,
    summary: 'End a relayed match',
    description: BODY_FORMS,
    body: endSchema,
  },
};
