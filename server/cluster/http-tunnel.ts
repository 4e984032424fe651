// HTTP requests reach the leader as messages, so that nodes need not know each other's addresses.
import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type RequestListener } from 'node:http';
import { duplexPair } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { raw, type RequestHandler } from 'express';
import type { RpcClient } from './rpc-client.ts';
import type { HttpReply, HttpCall } from './messages.ts';

/** These apply to one connection, and are not forwarded. */
const HOP_BY_HOP_HEADERS = [
  'connection',
  'keep-alive',
  'transfer-encoding',
  'content-length',
  'expect',
  'upgrade',
  'trailer',
  'te',
];

const endToEndHeaders = ({ headers }: IncomingMessage): HttpCall['headers'] =>
  Object.fromEntries(
    Object.entries(headers).filter(([name]) => !HOP_BY_HOP_HEADERS.includes(name)),
  );

export const forwardTo = (
  rpc: RpcClient,
  site: HttpCall['site'],
  limit: number,
): RequestHandler[] => [
  raw({ type: () => true, limit }),
  async (incoming, response) => {
    const { method, originalUrl: url, socket } = incoming;
    const body = (incoming.body as Buffer | undefined)?.toString('base64') ?? '';
    // `raw` has already decompressed the body.
    const headers = endToEndHeaders(incoming);
    delete headers['content-encoding'];
    const remoteAddress = socket.remoteAddress ?? '';
    const reply = await rpc.request('http', { site, method, url, headers, remoteAddress, body });
    if (rpc.isStopping) response.set('Connection', 'close');
    response.writeHead(reply.status, reply.headers).end(Buffer.from(reply.body, 'base64'));
  },
];

/** Passes a forwarded request to an HTTP app, as if it came from the client's own address. */
export function createHttpCallHandler(
  sites: Record<HttpCall['site'], RequestListener>,
): (call: HttpCall) => Promise<HttpReply> {
  const servers = { main: createServer(sites.main), relay: createServer(sites.relay) };
  return async ({ site, method, url, headers, remoteAddress, body }) => {
    const [clientEnd, serverEnd] = duplexPair();
    servers[site].emit('connection', Object.assign(serverEnd, { remoteAddress }));
    const bytes = Buffer.from(body, 'base64');
    const length = bytes.length > 0 && { 'content-length': bytes.length };
    const options = { method, path: url, headers: { ...headers, ...length } };
    try {
      const outgoing = request({ ...options, createConnection: () => clientEnd });
      // It may fail again as its connection is destroyed, when nobody waits for it any more.
      outgoing.on('error', () => undefined).end(bytes);
      const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
      const reply = (await buffer(response)).toString('base64');
      return {
        status: response.statusCode ?? 500,
        headers: endToEndHeaders(response),
        body: reply,
      };
    } finally {
      for (const end of [clientEnd, serverEnd]) end.destroy();
    }
  };
}
