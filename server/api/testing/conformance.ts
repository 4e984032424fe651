import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import { vi } from 'vitest';
import { TestClient } from '../../testing/client.ts';
import { asyncApiDocument } from '../documents/asyncapi.ts';
import { openApiDocument } from '../documents/openapi.ts';

/** The documents allow unknown fields, for later releases. In this copy they are errors. */
const withoutUnknownFields = (document) =>
  JSON.parse(JSON.stringify(document), (_, value) =>
    value?.type === 'object' && value.properties
      ? { additionalProperties: false, ...value }
      : value,
  );

/** Returns a function that lists what is wrong with a value, by one of a document's schemas. */
function checkerFor(ajv, { components }) {
  ajv.addSchema({ components }, 'document');
  return (schema, value) => {
    // Ajv reuses what it has compiled under a key, and many endpoints have equal schemas.
    const key = JSON.stringify(schema).replaceAll('"#/', '"document#/');
    const id = Buffer.from(key).toString('hex');
    const validate = ajv.getSchema(id) ?? ajv.addSchema(JSON.parse(key), id).getSchema(id);
    if (validate(value)) return [];
    return validate.errors.map(({ instancePath, message, params }) =>
      [instancePath, message, params.additionalProperty].filter(Boolean).join(' '),
    );
  };
}

/** Checks every request of a `TestClient` and every `fetch` against the generated JSON documents. */
export class ConformanceCheck {
  openApi = withoutUnknownFields(openApiDocument());
  asyncApi = withoutUnknownFields(asyncApiDocument());
  checkHttp = checkerFor(new Ajv2020({ strict: false }), this.openApi);
  checkSocket = checkerFor(new Ajv({ strict: false }), this.asyncApi);
  routes = Object.entries(this.openApi.paths).flatMap(([path, { servers, ...operations }]) =>
    Object.entries(operations).map(([method, operation]) => ({
      ...operation,
      name: `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
      pattern: new RegExp(`^${method} ${path.replace(/{\w+}/g, '[^/]+')}$`, 'i'),
      isRelay: servers !== undefined,
    })),
  );
  /** The requests and routes that have not succeeded yet, and the events that have not arrived. */
  unexercised = new Set([
    ...Object.keys(this.asyncApi.channels),
    ...this.routes.map(({ name }) => name),
  ]);
  problems = new Set();

  constructor(server) {
    const onEvent = (name, ...args) => this.event(name, args);
    const onReply = this.request.bind(this);
    const { ask, connected } = TestClient.prototype;
    const realFetch = fetch;
    vi.spyOn(TestClient.prototype, 'connected').mockImplementation(function () {
      this.socket.onAny(onEvent);
      return connected.call(this);
    });
    vi.spyOn(TestClient.prototype, 'ask').mockImplementation(async function (name, body) {
      const reply = await ask.call(this, name, body);
      onReply(name, body, reply);
      return reply;
    });
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
      const response = await realFetch(url, options);
      await this.route(new URL(url), options ?? {}, response.clone(), server.relayUrl);
      return response;
    });
  }

  report(name, problems) {
    for (const problem of problems) this.problems.add(`${name}: ${problem}`);
  }

  event(name, args) {
    const message = this.asyncApi.channels[name]?.messages.event;
    if (!message) return this.report(name, ['is not in the document']);
    const payload = message['x-multiple-arguments'] ? args : args[0];
    if (payload !== args && args.length !== 1) this.report(name, ['must have one argument']);
    this.report(name, this.checkSocket(message.payload, payload));
    this.unexercised.delete(name);
  }

  request(name, body, reply) {
    const messages = this.asyncApi.channels[name]?.messages;
    if (!messages?.request) return this.report(name, ['is not in the document']);
    this.report(name, this.checkSocket(messages[reply.ok ? 'reply' : 'error'].payload, reply));
    if (!reply.ok) return;
    this.report(`${name} request`, this.checkSocket(messages.request.payload, body));
    this.unexercised.delete(name);
  }

  async route({ origin, pathname, searchParams }, { method = 'GET', body }, response, relayUrl) {
    const call = `${method} ${pathname}`;
    const route = this.routes.find(
      ({ pattern, isRelay }) => pattern.test(call) && isRelay === (origin === relayUrl),
    );
    if (!route) return this.report(call, ['is not in the document']);
    const { name, responses, requestBody, parameters } = route;
    const isError = response.status >= 400;
    const described = isError
      ? this.openApi.components.responses.Error
      : responses[response.status];
    const [type] = response.headers.get('Content-Type').split(';');
    const schema = described?.content[type]?.schema;
    if (!schema) return this.report(name, [`${response.status} ${type} is not in the document`]);
    const reply = await (type === 'application/json' ? response.json() : response.text());
    this.report(name, this.checkHttp(schema, reply));
    if (isError) return;

    for (const [field, value] of searchParams) {
      const parameter = parameters.find((each) => each.in === 'query' && each.name === field);
      this.report(`${name} ?${field}`, this.checkHttp(parameter?.schema ?? { not: {} }, value));
    }
    if (body && !requestBody?.content['application/octet-stream']) {
      const bodySchema = requestBody?.content['application/json'].schema ?? { not: {} };
      this.report(`${name} request`, this.checkHttp(bodySchema, JSON.parse(body)));
    }
    this.unexercised.delete(name);
  }
}
