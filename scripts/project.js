// These scripts are plain JavaScript because they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} version
 * @property {string | Record<string, string>} [bin]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 * @property {Record<string, Manifest>} [packages]
 */

/** @type {(...path: string[]) => Manifest | null} */
function readManifest(...path) {
  const file = join(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}

/** @type {(command: string, args: string[], shell?: boolean) => void} */
function runOrExit(command, args, shell = false) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', shell });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(name: string, command?: string) => string} */
export function toolPath(name, command = name) {
  const bin = readManifest('node_modules', name, 'package.json')?.bin;
  const script = typeof bin === 'string' ? bin : bin?.[command];
  if (!script) throw new Error(`${name} has no command ${command}. Run: npm ci`);
  return join(root, 'node_modules', name, script);
}

/**
 * Runs an installed package's command, and ends this process if it fails.
 * @type {(name: string, args: string[], command?: string) => void}
 */
export function runTool(name, args, command = name) {
  runOrExit(process.execPath, [toolPath(name, command), ...args]);
}

/**
 * Reaches for the network only when a package is absent or at the wrong version.
 * @type {(purpose: 'running' | 'developing') => void}
 */
export function ensureInstalled(purpose) {
  const manifest = readManifest('package.json');
  const locked = readManifest('package-lock.json')?.packages;
  const needed = Object.keys({
    ...manifest?.dependencies,
    ...(purpose === 'developing' ? manifest?.devDependencies : {}),
  });
  const isCurrent = needed.every(
    (name) =>
      readManifest('node_modules', name, 'package.json')?.version ===
      locked?.[`node_modules/${name}`]?.version,
  );
  if (isCurrent) return;
  console.error('Installing packages…');
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const flags = ['--include=dev', '--global=false', '--location=project', '--dry-run=false'];
  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund', '--engine-strict'];
  runOrExit('npm', ['ci', ...flags, ...quiet], process.platform === 'win32');
}
