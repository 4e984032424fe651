import QRCode from 'qrcode';
import type { Addresses } from '../http/addresses.ts';
import { VERSION } from '../package.ts';

const row = (label: string, value: string): string => `  ${label.padEnd(9)}${value}`;

export async function banner(
  { local, lan }: Addresses,
  publicUrl: string | undefined,
  dataFolder: string,
): Promise<string> {
  const shared = publicUrl ?? lan[0] ?? local;
  // Colours make the code dark on light whatever the terminal's theme; a log file gets none.
  const code = await QRCode.toString(
    shared,
    process.stdout.isTTY ? { type: 'terminal', small: true } : { type: 'utf8' },
  );
  return [
    `\nMuster ${VERSION} is ready.\n`,
    row('Local', local),
    ...lan.map((url) => row('Network', url)),
    ...(publicUrl ? [row('Public', publicUrl)] : []),
    ...(shared === local && !lan[0] ? [row('Network', 'none: other devices cannot join')] : []),
    row('Data', dataFolder),
    `\n${code}`,
    `Scan to open ${shared}. Ctrl+C stops the server; matches go on at the next start.`,
  ].join('\n');
}
