import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { clientsFor } from '../../server/testing/client.ts';
import { endWithThisProcess } from './child-processes.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT = [process.execPath, `${ROOT}dist/server/cli/main.js`];

/** The environment without the settings of the developer and of the test runner. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(MUSTER_|PORT$|NODE_ENV$|NO_COLOR$|FORCE_COLOR$|npm_)/.test(name),
  ),
);

/** With extra certificates, Node takes 0.2 s longer to start. Only an installation needs them. */
const loopbackEnv = { ...cleanEnv, NODE_EXTRA_CA_CERTS: undefined };

export function muster(args, { input = '', env = {}, cwd = undefined } = {}) {
  const options = {
    input,
    cwd,
    env: { ...loopbackEnv, ...env },
    encoding: 'utf8',
    timeout: 30_000,
    killSignal: 'SIGKILL',
  };
  const { status, stdout, stderr } = spawnSync(BUILT[0], [BUILT[1], ...args], options);
  return { status, stdout, stderr };
}

/** For a command that needs this process to go on working meanwhile. */
export function startMuster(args, { env = {}, cwd = undefined } = {}) {
  const child = spawn(BUILT[0], [BUILT[1], ...args], { cwd, env: { ...loopbackEnv, ...env } });
  endWithThisProcess(child);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

/** Starts a server process and waits for its banner. The caller ends it, or else it ends with the caller. */
export async function launch(args, { command = BUILT, env = {}, cwd = undefined } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...(command.includes(BUILT[1]) ? loopbackEnv : cleanEnv), ...env },
  });
  endWithThisProcess(child);
  const exited = once(child, 'exit');
  const output = { stdout: '', stderr: '' };
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output.stdout += text;
      if (output.stdout.includes('Ctrl+C')) resolve(null);
    });
    exited.then(() => reject(new Error(`the server did not start: ${output.stderr}`)), reject);
  });
  const port = Number(/Local +http:\/\/\S+:(\d+)/.exec(output.stdout)[1]);
  const visitors = clientsFor(`http://127.0.0.1:${port}`);
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    const [status] = await exited;
    visitors.closeClients();
    return status;
  };
  return { ...visitors, port, pid: child.pid, output, kill, signal: (name) => child.kill(name) };
}

export const serve = (data, port = 0, flags = []) =>
  launch(['serve', '--host', '127.0.0.1', '--port', `${port}`, '--data', data, ...flags]);
