import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled, root, runTool } from './project.js';

export const executable = join(root, 'dist/server/cli/main.js');
const documentWriter = join(root, 'dist/server/api/documents/write-files.js');
const stampFile = join(root, 'dist/.sources');

/** @type {() => string} */
function hashSources() {
  const settings = [
    'package-lock.json',
    'tsconfig.json',
    'tsconfig.build.json',
    'vite.config.ts',
    'vite.server.config.ts',
  ];
  const sources = ['client', 'server', 'shared'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  );
  const hash = createHash('sha256');
  for (const name of [...settings, ...sources.sort()]) {
    const path = join(root, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** @type {() => void} */
export function build() {
  ensureInstalled('developing');
  console.error('Building…');
  const sources = hashSources();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  runTool('typescript', ['--project', 'tsconfig.build.json'], 'tsc');
  execFileSync(process.execPath, [documentWriter, join(root, 'dist')], { stdio: 'inherit' });
  runTool('vite', ['build', '--logLevel', 'warn']);
  runTool('vite', ['build', '--logLevel', 'warn', '--config', 'vite.server.config.ts']);
  chmodSync(executable, 0o755);
  writeFileSync(stampFile, sources);
}

/** @type {() => void} */
export function ensureBuilt() {
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== hashSources()) build();
}
