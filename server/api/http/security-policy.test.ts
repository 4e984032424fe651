import { expect, test } from 'vitest';
import { pagePolicy } from './security-policy.ts';

const directive = (policy, name) => policy.split(';').find((each) => each.startsWith(name));

test.each([
  ['192.168.1.20:3000', "connect-src 'self' ws://192.168.1.20:3000 wss://192.168.1.20:3000"],
  ['games.example', "connect-src 'self' ws://games.example wss://games.example"],
  ...[undefined, '', '*', '*.example', '[::1]:3000', 'a b', 'a;script-src *', 'a,b', 'a/b'].map(
    (host) => [host, "connect-src 'self'"],
  ),
])('a page from the host %s has %s', (host, sources) => {
  expect(directive(pagePolicy('', host), 'connect-src')).toBe(sources);
});

test("only the page's own inline script may run", () => {
  const page = '<script>abc</script><script type="module" src="a.js"></script>';
  expect(directive(pagePolicy(page), 'script-src')).toBe(
    "script-src 'self' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='",
  );
});
