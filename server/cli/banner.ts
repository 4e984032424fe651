import QRCode from 'qrcode';
import type { RunningServer } from '../app.ts';
import { VERSION } from '../package.ts';

const row = (label: string, value: string): string => `  ${label.padEnd(9)}${value}`;

async function invitation(url: string): Promise<string> {
  // Colours make the code dark on light whatever the terminal's theme; a log file gets none.
  const code = await QRCode.toString(
    url,
    process.stdout.isTTY ? { type: 'terminal', small: true } : { type: 'utf8' },
  );
  return `${code}\nScan to open ${url}`;
}

export async function banner(
  { addresses: { local, lan }, relayUrl }: RunningServer,
  publicUrl: string | undefined,
  storage: string,
  hasOperator: boolean,
): Promise<string> {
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
    await invitation(shared ?? local),
    ...(shared ? [] : ['The server listens on no network, so only this machine can open that.']),
    'Ctrl+C stops the server; matches go on at the next start.',
  ].join('\n');
}
