import { PlainError } from '../plain-error.ts';

const SERVICES = {
  '--database': { scheme: /^postgres(ql)?:\/\//, example: 'postgres://user:password@host/muster' },
  '--redis': { scheme: /^rediss?:\/\//, example: 'redis://host:6379' },
};

/** Not left to the parser of flags, which would print the password in its complaint. */
export function requireUrl(flag: keyof typeof SERVICES, text: string): string {
  const { scheme, example } = SERVICES[flag];
  if (scheme.test(text) && URL.canParse(text)) return text;
  throw new PlainError(`${flag} needs an address such as ${example}.`);
}
