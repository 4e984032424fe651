import { PlainError } from '../lib/plain-error.ts';

const SERVICES = {
  '--database': { scheme: /^postgres(ql)?:\/\//, example: 'postgres://user:password@host/muster' },
  '--redis': { scheme: /^rediss?:\/\//, example: 'redis://host:6379' },
};

/** PostgreSQL allows a user or a port with no host, as in `postgres://user@/db?host=/socket`. */
const NO_HOST =
  /^(postgres(?:ql)?:\/\/)(?:([^:/?]*)(?::([^/?]*))?@)?(?::(\d+))?(?=[/?]|$)([^?]*)\??(.*)$/s;

/** A URL cannot have those without a host, so they become parameters, which mean the same. */
function withoutBareUser(text: string): string {
  const [, scheme, user, password, port, path = '', query] = NO_HOST.exec(text) ?? [];
  if (!scheme) return text;
  const moved = Object.entries({ user, password, port }).flatMap(([name, value]) =>
    value ? `${name}=${value.replace(/[&+]/g, encodeURIComponent)}` : [],
  );
  return `${scheme}${path || '/'}?${[...moved, query].filter(Boolean).join('&')}`;
}

/** Not left to the parser of flags, which would print the password in its complaint. */
export function requireUrl(flag: keyof typeof SERVICES, text: string): string {
  const { scheme, example } = SERVICES[flag];
  const url = withoutBareUser(text);
  if (scheme.test(url) && URL.canParse(url)) return url;
  throw new PlainError(
    `${flag} needs an address such as ${example}, with any / ? or # in the password percent-encoded.`,
  );
}
