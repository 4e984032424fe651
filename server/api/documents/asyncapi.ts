import { z } from 'zod';
import type { ServerEvent, SocketRequest } from '../../../shared/protocol/descriptors.ts';
import { errorSchema } from '../../../shared/protocol/schemas/common.ts';
import { serverEvents } from '../../../shared/protocol/server-events.ts';
import { socketRequests } from '../../../shared/protocol/socket-requests.ts';
import { VERSION } from '../../lib/package.ts';
import { JsonSchemas } from './json-schemas.ts';

const INTRODUCTION = `Socket.IO 4 on the default namespace, over WebSocket or polling. Each channel is one Socket.IO event name, and operations are seen from the server: it receives requests and sends events.

A request is one object, and its reply is the Socket.IO acknowledgement. An event's payload is its one argument, or with \`x-multiple-arguments\` the list of its arguments. Later releases may add events, and fields to any reply or event.

A player connects with \`auth: { token }\`, and a spectator without. A rejected connection is a \`connect_error\` whose \`data\` is an \`ErrorInfo\`.

With \`changes: true\` in \`auth\`, \`tournament:version\` and \`tournament:change\` take the place of the \`tournament\` event. With \`shortReplies: true\`, every reply leaves out its \`tournament\`.

\`x-cost\` is the number of rate-limit points that a request spends, plus one for every 200 characters.`;

const ACCESS: Record<SocketRequest['access'], string> = {
  anyone: 'Spectators may send it too.',
  player: 'Only a player may send it.',
  organiser: 'Only an organiser of the tournament may send it.',
  'season-organiser': 'Only an organiser of the season may send it.',
};

const errorReply = z
  .object({ ok: z.literal(false), error: errorSchema })
  .meta({ id: 'ErrorReply' });

interface Endpoint {
  messages: Record<string, object>;
  operation: object;
}

/** An operation's references to its channel and to some of that channel's messages. */
const references = (name: string, ...messages: string[]): object => ({
  channel: { $ref: `#/channels/${name}` },
  messages: messages.map((message) => ({ $ref: `#/channels/${name}/messages/${message}` })),
});

function describeRequest(name: string, request: SocketRequest, schemas: JsonSchemas): Endpoint {
  const { summary, description, body, reply, access } = request;
  const { cost = 1, isMove = false, idempotent = false } = request;
  const notes = [
    ACCESS[access],
    `Rate-limit points: ${cost}${isMove ? ', from the separate allowance for moves' : ''}.`,
    idempotent ? 'It is safe to repeat if the reply is lost.' : '',
  ];
  const okReply = z.object({ ok: z.literal(true), ...(reply as z.ZodObject).shape });
  return {
    messages: {
      request: { name, payload: schemas.convert(body) },
      reply: { summary: 'The acknowledgement on success', payload: schemas.convert(okReply) },
      error: { summary: 'The acknowledgement on an error', payload: schemas.convert(errorReply) },
    },
    operation: {
      action: 'receive',
      summary,
      description: `${description ?? ''}\n\n${notes.join(' ')}`.trim(),
      'x-access': access,
      'x-cost': cost,
      'x-move': isMove,
      'x-idempotent': idempotent,
      ...references(name, 'request'),
      reply: references(name, 'reply', 'error'),
    },
  };
}

function describeEvent(
  name: string,
  { args, ...texts }: ServerEvent,
  schemas: JsonSchemas,
): Endpoint {
  const [first, second] = args.def.items;
  const payload = schemas.convert(first && !second ? first : args);
  return {
    messages: { event: { name, payload, 'x-multiple-arguments': second !== undefined } },
    operation: { action: 'send', ...texts, ...references(name, 'event') },
  };
}

/** The AsyncAPI 3 document of every socket request, reply and event. */
export function asyncApiDocument(): object {
  const schemas = new JsonSchemas('draft-07');
  const channels: Record<string, object> = {};
  const operations: Record<string, object> = {};
  for (const [name, descriptor] of [
    ...Object.entries(socketRequests),
    ...Object.entries(serverEvents),
  ]) {
    const { messages, operation } =
      'args' in descriptor
        ? describeEvent(name, descriptor, schemas)
        : describeRequest(name, descriptor, schemas);
    channels[name] = { address: name, messages };
    operations[name] = operation;
  }
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Muster socket API',
      version: VERSION,
      description: INTRODUCTION,
      license: { name: 'MIT' },
    },
    defaultContentType: 'application/json',
    servers: {
      muster: {
        host: '{host}',
        pathname: '/socket.io',
        protocol: 'ws',
        variables: { host: { default: 'localhost:3000' } },
      },
    },
    channels,
    operations,
    components: { schemas: schemas.components },
  };
}
