import { PlainError } from '../lib/plain-error.ts';

const SERVICES = {
  '--database': { scheme: /^postgres(ql)?:\/\//, example: 'postgres://user:password@host/muster' },
  '--redis': { scheme: /^rediss?:\/\//, example: 'redis://host:6379' },
};

/** PostgreSQL allows a user or a port with no host, as in `postgres://user@/db?host=/socket`. */
const NO_HOST =
  /^(postgres(?:ql)?:\/\/)(?:([^:/?]*)(?::([^/?]*))?@)?(?::(\d+))?(?=[/?]|$)([^?]*)\??(.*)$/s;

/** Moves the user, password and port of such a URL into the query, so that `URL` can parse it. */
function withoutBareUser(text: string): string {
  const [, scheme, user, password, port, path = '', query] = NO_HOST.exec(text) ?? [];
  if (!scheme) return text;
  const moved = Object.entries({ user, password, port }).flatMap(([name, value]) =>
    value ? `${name}=${value.replace(/[&+]/g, encodeURIComponent)}` : [],
  );
  return `${scheme}${path || '/'}?${[...moved, query].filter(Boolean).join('&')}`;
}

/** Checked here, since Commander would print the password in its error message. */
export function requireUrl(flag: keyof typeof SERVICES, text: string): string {
  const { scheme, example } = SERVICES[flag];
  const url = withoutBareUser(text);
  if (scheme.test(url) && URL.canParse(url)) return url;
  throw new PlainError(
    `${flag} needs an address such as ${example}, with any / ? or # in the password percent-encoded.`,
  );
}
