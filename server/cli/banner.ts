import { isatty } from 'node:tty';
import colours from 'picocolors';
import { renderUnicodeCompact } from 'uqr';
import type { RunningServer } from '../app/server.ts';
import { VERSION } from '../lib/package.ts';

const row = (label: string, value: string): string => `  ${label.padEnd(9)}${value}`;

function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { ecc: 'M', border: 2, invert: true }).split('\n');
  // Colours make the code dark on light whatever the terminal's theme; a log file gets none.
  const { bgWhite, black } = colours.createColors(isatty(process.stdout.fd));
  return [...lines.map((line) => bgWhite(black(line))), `Scan to open ${url}`].join('\n');
}

export function banner(
  { addresses: { local, lan }, relayUrl }: RunningServer,
  publicUrl: string | undefined,
  storage: string,
  hasOperator: boolean,
): string {
  const shared = publicUrl ?? lan[0];
  return [
    `\nMuster ${VERSION} is ready.\n`,
    row('Local', local),
    ...lan.map((url) => row('Network', url)),
    ...(publicUrl ? [row('Public', publicUrl)] : []),
    ...(relayUrl ? [row('Relay', relayUrl)] : []),
    row('Data', storage),
    row('Operator', hasOperator ? `${local}/operator` : 'off, until --operator-key is given'),
    '',
    qrCode(shared ?? local),
    ...(shared ? [] : ['The server listens on no network, so only this machine can open that.']),
    'Ctrl+C stops the server; matches continue at the next start.',
  ].join('\n');
}
