import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import type { Log } from '../lib/log.ts';
import { causeOf, PlainError } from '../lib/plain-error.ts';

export interface ProxyOptions {
  publicUrl?: string;
  /** Addresses or ranges of the proxies whose forwarded headers count. */
  trustProxy?: string[];
  /** Other sites whose pages may open a socket. */
  allowOrigins?: string[];
}

/** One customer commonly has a whole IPv6 /64, so that counts as one address. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

const originOf = (url: string): string | undefined =>
  URL.canParse(url) ? new URL(url).origin : undefined;

function compileProxies(list: string[]): (address: string, hop: number) => boolean {
  // Express takes "1" as a number of hops, but this library would read it as the address 0.0.0.1.

  const bare = list.find((each) => /^\d*$/.test(each));
  try {
    if (bare !== undefined) throw new Error(`invalid IP address: ${bare}`);
    return proxyAddress.compile(list);
  } catch (error) {
    throw new PlainError(
      `--trust-proxy: ${causeOf(error)}. Give addresses, ranges such as 10.0.0.0/8, or loopback.`,
    );
  }
}

/** Finds a request's address and checks its origin. Forwarded headers count only from trusted proxies. */
export class ProxyTrust {
  private readonly isProxy: (address: string, hop: number) => boolean;
  private readonly origins: (string | undefined)[];
  private hasWarned = false;

  constructor(
    { publicUrl, trustProxy = [], allowOrigins = [] }: ProxyOptions,
    private readonly log: Log,
  ) {
    this.isProxy = compileProxies(trustProxy);
    this.origins = [...(publicUrl ? [publicUrl] : []), ...allowOrigins].map(originOf);
  }

  addressOf(request: IncomingMessage): string {
    const { remoteAddress = '' } = request.socket;
    if (!this.hasWarned && request.headers['x-forwarded-for'] && !this.isProxy(remoteAddress, 0)) {
      this.hasWarned = true;
      this.log.warn(
        { from: remoteAddress },
        'forwarded headers are ignored; if this is your proxy, see --trust-proxy',
      );
    }
    return request.socket.remoteAddress
      ? networkOf(proxyAddress(request, this.isProxy))
      : 'unknown';
  }

  /** Programs send no origin. A browser does, and then it must be a page of this server. */
  hasFriendlyOrigin({ headers, socket }: IncomingMessage): boolean {
    const { origin, host, 'x-forwarded-host': forwarded } = headers;
    if (origin === undefined) return true;
    const sent = originOf(origin);
    if (sent === undefined || sent === 'null') return false;
    const isProxied = typeof forwarded === 'string' && this.isProxy(socket.remoteAddress ?? '', 0);
    const ownHost = isProxied ? forwarded.split(',')[0]?.trim() : host;
    return (
      this.origins.includes(sent) ||
      sent === originOf(`${new URL(sent).protocol}//${ownHost ?? ''}`)
    );
  }
}
