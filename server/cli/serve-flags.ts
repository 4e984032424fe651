import { InvalidArgumentError, Option } from 'commander';

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  database?: string;
  redis?: string;
  publicUrl?: string;
  relayPort?: number;
  abandonSeconds: number;
  trustProxy?: string[];
  allowOrigin?: string[];
  operatorKey?: string;
  logLevel: string;
  limits: boolean;
  quiet?: boolean;
}

const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

function webAddress(text: string): string {
  if (!/^https?:\/\/[^?#]+$/i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('It must look like https://example.org/muster.');
  }
  return new URL(text).href.replace(/\/+$/, '');
}

const listOf =
  (read: (text: string) => string) =>
  (text: string): string[] =>
    text.split(',').map((each) => read(each.trim()));

const { env } = process;
if (env.PORT) env.MUSTER_PORT ||= env.PORT;
// Commander reads any value of a switch's variable as "on", and an empty variable as a value.
for (const [name, value = ''] of Object.entries(env)) {
  const isOff = /^MUSTER_(NO_LIMITS|QUIET)$/.test(name) && /^(0|false|no|off)$/i.test(value);
  if (name.startsWith('MUSTER_') && (value === '' || isOff)) Reflect.deleteProperty(env, name);
}

const withVariable = (option: Option): Option =>
  option.env(`MUSTER_${option.name().toUpperCase().replaceAll('-', '_')}`);

export const dataOption = (): Option =>
  withVariable(new Option('--data <DIR>', 'the folder for the database').default('muster-data'));

export const databaseOption = (): Option =>
  withVariable(new Option('--database <URL>', 'a PostgreSQL database, as postgres://…'));

export const serveOptions: Option[] = [
  new Option('--port <N>', 'the port; PORT works too')
    .default(3000)
    .argParser(wholeNumber(0, 65535)),
  new Option('--host <ADDRESS>', 'the address to listen on').default('0.0.0.0'),
  dataOption(),
  databaseOption(),
  new Option(
    '--redis <URL>',
    'a Redis server, as redis://…, to run several nodes; needs --database',
  ),
  new Option('--public-url <URL>', 'the address for links and QR codes').argParser(webAddress),
  new Option(
    '--relay-port <N>',
    'accept Towers matches from outside judges on this local port',
  ).argParser(wholeNumber(0, 65535)),
  new Option('--abandon-seconds <N>', 'how long a match waits while its host is offline')
    .default(900)
    .argParser(wholeNumber(1, 604_800)),
  new Option(
    '--trust-proxy <LIST>',
    'the proxies whose forwarded headers are trusted, such as loopback',
  ).argParser(listOf(String)),
  new Option('--allow-origin <LIST>', 'other sites whose pages may open a socket').argParser(
    listOf(webAddress),
  ),
  new Option('--operator-key <KEY>', "the operator's key, instead of the one in the data folder"),
  new Option('--log-level <LEVEL>', 'what to log')
    .choices(['info', 'warn', 'error'])
    .default('warn'),
  new Option('--no-limits', 'turn off the count and rate limits, for load tests'),
  new Option('--quiet', 'print no addresses and no QR code'),
].map(withVariable);
