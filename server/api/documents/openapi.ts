import { z } from 'zod';
import type { HttpRoute } from '../../../shared/protocol/descriptors.ts';
import { STATUS_OF_ERROR } from '../../../shared/protocol/errors.ts';
import { httpRoutes } from '../../../shared/protocol/http-routes.ts';
import { errorSchema } from '../../../shared/protocol/schemas/common.ts';
import { VERSION } from '../../lib/package.ts';
import { JsonSchemas } from './json-schemas.ts';
import { relayRoutes, type RelayRoute } from './relay-routes.ts';

const ACCESS: Record<HttpRoute['access'], { security: object[]; text: string }> = {
  anyone: { security: [], text: 'Needs no token.' },
  'optional-player': {
    security: [{}, { playerToken: [] }],
    text: "A player's token is optional, but a wrong one is an error.",
  },
  player: { security: [{ playerToken: [] }], text: "Needs a player's token." },
  organiser: {
    security: [{ playerToken: [] }],
    text: "Needs the token of one of the tournament's organisers.",
  },
  'season-organiser': {
    security: [{ playerToken: [] }],
    text: "Needs the token of one of the season's organisers.",
  },
  operator: { security: [{ operatorKey: [] }], text: "Needs the operator's key." },
};

const RELAY_SERVER = {
  url: 'http://localhost:{port}',
  description:
    'The relay site, which `--relay-port` opens. It answers only programs on the same machine.',
  variables: { port: { default: '3001' } },
};

const errorReply = z.object({ error: errorSchema }).meta({ id: 'ErrorReply' });

/** The routes of the operator and those with a `rateLimit` spend no points. */
const costOf = ({ access, rateLimit, cost = 1 }: HttpRoute | RelayRoute): number =>
  access === 'operator' || rateLimit ? 0 : cost;

function parameters(path: string, query: z.ZodObject | undefined, schemas: JsonSchemas): object[] {
  const { properties = {}, required = [] } = query ? schemas.convert(query) : {};
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operation(name: string, route: HttpRoute | RelayRoute, schemas: JsonSchemas): object {
  const { summary, description, access, query, body, reply, status = 200, contentType } = route;
  const maxFileBytes = 'maxFileBytes' in route && route.maxFileBytes;
  const content = (schema: z.ZodType, type = 'application/json'): object => ({
    [type]: { schema: schemas.convert(schema) },
  });
  return {
    // 'GET /api/players/:id' becomes 'getPlayersId'.
    operationId: name
      .toLowerCase()
      .replace('/api', '')
      .replace(/[\W_]+(\w?)/g, (_, letter: string) => letter.toUpperCase()),
    summary,
    description: [description, ACCESS[access].text].filter(Boolean).join('\n\n'),
    security: ACCESS[access].security,
    'x-access': access,
    'x-cost': costOf(route),
    parameters: parameters(name, query, schemas),
    ...(body && { requestBody: { required: true, content: content(body) } }),
    ...(maxFileBytes && {
      requestBody: {
        required: true,
        description: `A file of at most ${maxFileBytes} bytes.`,
        content: { 'application/octet-stream': {} },
      },
    }),
    responses: {
      [status]: { description: 'Success.', content: content(reply, contentType) },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** The OpenAPI 3.1 document of every HTTP route. */
export function openApiDocument(): object {
  const schemas = new JsonSchemas('draft-2020-12');
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries({ ...httpRoutes, ...relayRoutes })) {
    const [method = '', path = ''] = name.replace(/:(\w+)/g, '{$1}').split(' ');
    paths[path] = {
      ...paths[path],
      ...(name in relayRoutes && { servers: [RELAY_SERVER] }),
      [method.toLowerCase()]: operation(name, route, schemas),
    };
  }
  const statuses = Object.entries(STATUS_OF_ERROR).map(([code, status]) => `\`${code}\` ${status}`);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Muster HTTP API',
      version: VERSION,
      description:
        'Matches are played over the socket, which `/api/asyncapi.json` describes. Later releases may add fields to any reply. `x-cost` is the number of rate-limit points that a call spends; signing up has a limit of its own.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [
      // Relative, so that it keeps a path prefix that a proxy has added.
      { url: '..', description: 'The server that serves this document.' },
      { url: 'http://localhost:3000', description: 'A local server on the default port.' },
    ],
    paths,
    components: {
      securitySchemes: {
        playerToken: {
          type: 'http',
          scheme: 'bearer',
          description: 'The `token` from `POST /api/players`.',
        },
        operatorKey: {
          type: 'http',
          scheme: 'bearer',
          description: '`operator.key` in the data folder, or `MUSTER_OPERATOR_KEY`.',
        },
      },
      responses: {
        Error: {
          description: `An error. The status follows from its code: ${statuses.join(', ')}, and 400 for a game's own codes.`,
          headers: {
            'Retry-After': {
              description: 'The same as `retryAfterSeconds`, if the error has it.',
              schema: { type: 'integer' },
            },
          },
          content: { 'application/json': { schema: schemas.convert(errorReply) } },
        },
      },
      schemas: schemas.components,
    },
  };
}
