import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ensureInstalled, root, toolPath } from './project.js';

ensureInstalled('developing');

const pagePort = process.env.MUSTER_PORT ?? process.env.PORT ?? '3000';
const serverPort = String(Number(pagePort) + 100);
const env = { ...process.env, MUSTER_DEV_SERVER: `http://127.0.0.1:${serverPort}` };

for (const port of [pagePort, serverPort]) {
  const probe = createServer().listen(Number(port), '127.0.0.1');
  await once(probe, 'listening').catch(() => {
    console.error(`Port ${port} is not free. Stop the program that has it, or set PORT.`);
    process.exit(1);
  });
  await once(probe.close(), 'close');
}

const serve = ['serve', '--quiet', '--host', '127.0.0.1', '--port', serverPort];
const tsx = join(root, 'node_modules/tsx/dist/cli.mjs');
const children = [
  [tsx, 'watch', '--clear-screen=false', 'server/cli/main.ts', ...serve],
  [toolPath('vite'), '--port', pagePort, '--strictPort', ...process.argv.slice(2)],
].map((args) => spawn(process.execPath, args, { cwd: root, env, stdio: ['ignore', 1, 2] }));

/** @type {() => void} */
const stopAll = () => children.forEach((child) => child.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
for (const child of children) {
  child.on('exit', (status) => {
    process.exitCode ??= status ?? 0;
    stopAll();
  });
}
