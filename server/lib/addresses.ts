import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** For a browser on this machine. */
  local: string;
  /** For other devices, the likeliest first. */
  lan: string[];
}

const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale|wg|zt)|vEthernet|VMware|VirtualBox/i;

export const isLoopback = (host: string): boolean =>
  /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/.test(host);

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

export function addressesOf(
  host: string,
  port: number,
  interfaces = networkInterfaces(),
): Addresses {
  if (host !== '0.0.0.0' && host !== '::') {
    return { local: urlOf(host, port), lan: isLoopback(host) ? [] : [urlOf(host, port)] };
  }
  const lan = Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          // Phones reach neither a container's bridge nor, as a rule, a self-assigned address.
          penalty:
            2 * Number(VIRTUAL_INTERFACE.test(name)) + Number(address.startsWith('169.254.')),
        })),
    )
    .sort((a, b) => a.penalty - b.penalty);
  return { local: urlOf('localhost', port), lan: lan.map(({ address }) => urlOf(address, port)) };
}
