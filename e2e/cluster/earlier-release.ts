// The last release without shards, run from its own sources.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../support/muster.ts';

const COMMIT = 'a7ed09e';

/** Its banner draws a QR code with a package that this project has since replaced. */
const QRCODE = "import { renderUnicode } from 'uqr'; export default { toString: renderUnicode };";

/** Builds its server against this project's packages, and returns the command that runs it. */
export async function buildEarlierRelease(onEnd) {
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `This test runs release ${COMMIT}, which is not in this clone. If the clone is shallow: git fetch --unshallow`,
    );
  }
  const folder = mkdtempSync(join(tmpdir(), 'muster-release-'));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  const archive = join(folder, 'release.tar');
  const paths = ['package.json', 'server', 'shared'];
  execFileSync('git', ['archive', '--output', archive, COMMIT, ...paths], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'qrcode.js'), QRCODE);
  await build({
    ...{ root: folder, configFile: false, logLevel: 'error' },
    resolve: { alias: { qrcode: join(folder, 'qrcode.js') } },
    // Their many modules would take most of each start.
    ssr: { noExternal: ['kysely', 'zod'] },
    build: { ssr: 'server/cli/main.ts' },
  });
  return [process.execPath, join(folder, 'dist/main.js')];
}
