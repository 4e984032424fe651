import { createHash } from 'node:crypto';

const SELF = ["'self'"];
const NONE = ["'none'"];

export const DIRECTIVES = {
  'default-src': NONE,
  'frame-ancestors': NONE,
  'script-src': SELF,
  'worker-src': SELF,
  'style-src': SELF,
  'font-src': SELF,
  'img-src': SELF,
  'connect-src': SELF,
  'base-uri': SELF,
  'form-action': SELF,
};

/** Any other character in a Host header could inject a directive into the policy. */
const PLAIN_HOST = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/i;

const hashesOfInlineScripts = (page: string): string[] =>
  [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );

/**
 * Also allows the page's own startup script, and names the socket, because early Safari 15 does not
 * count it as 'self'. Where the host cannot be named, that browser polls.
 */
export function pagePolicy(page: string, host = ''): string {
  const sockets = PLAIN_HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
  return Object.entries({
    ...DIRECTIVES,
    'script-src': [...SELF, ...hashesOfInlineScripts(page)],
    'connect-src': [...SELF, ...sockets],
  })
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join(';');
}
