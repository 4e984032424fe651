import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../server/testing/server.ts';
import { watchImports } from '../support/imports.ts';
import { launch, muster, serve } from '../support/muster.ts';

const oneLine = (words) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`)),
});

/** Each character of the drawing is two modules tall. */
function decodeDrawnCode(text) {
  const rows = text
    .split('\n')
    .filter((line) => /[█▀▄]/.test(line))
    .flatMap((line) => ['█▀', '█▄'].map((dark) => [...line].map((cell) => dark.includes(cell))));
  const [scale, margin] = [4, 4];
  const size = (rows[0].length + 2 * margin) * scale;
  const pixels = new Uint8ClampedArray(size * size * 4).map((_, index) => {
    const [x, y] = [(index >> 2) % size, (index >> 2) / size].map(
      (at) => Math.floor(at / scale) - margin,
    );
    return index % 4 < 3 && rows[y]?.[x] ? 0 : 255;
  });
  return jsQR(pixels, size, size)?.data;
}

test('with no command it serves, takes its flags from the environment, and draws a QR code', async () => {
  const cwd = scratchFolder();
  const env = {
    PORT: '0',
    MUSTER_HOST: '127.0.0.1',
    MUSTER_PUBLIC_URL: 'http://club.test/muster/',
  };
  const server = await launch([], { cwd, env });
  onTestFinished(() => server.kill());
  expect(server.port).not.toBe(3000);
  expect((await server.get('/healthz')).status).toBe(200);
  expect(existsSync(join(cwd, 'muster-data/muster.db'))).toBe(true);
  expect(decodeDrawnCode(server.output.stdout)).toBe('http://club.test/muster');
});

test('every page has a relative base URL, so a path prefix works', async () => {
  const server = await serve(scratchFolder());
  onTestFinished(() => server.kill());
  for (const [path, status] of [
    ['/', 200],
    ['/rules', 200],
    ['/m/abc', 200],
    ['/m/abc/', 200],
    ['/no/such/page', 404],
  ]) {
    const response = await server.get(path);
    const [, base] = /<base href="([^"]*)"/.exec(await response.text());
    expect([response.status, new URL(base, `http://club.test/muster${path}`).pathname]).toEqual([
      status,
      '/muster/',
    ]);
  }
});

test('a taken port and a data folder in use each get one line', async () => {
  const data = scratchFolder();
  const server = await serve(data);
  onTestFinished(() => server.kill());
  const second = (port) => muster(['--host', '127.0.0.1', '--port', `${port}`, '--data', data]);
  expect(second(server.port)).toEqual(oneLine(`Port ${server.port} is already in use`));
  expect(second(0)).toEqual(oneLine('another Muster is using it'));
});

test('a data folder that cannot be written or read gets one line', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'muster.db'), 'This is some other file. '.repeat(100));
  const start = (data) => muster(['--host', '127.0.0.1', '--port', '0', '--data', data]);
  expect(start(join(folder, 'muster.db/below'))).toEqual(
    oneLine('Cannot use the data folder .* is a file'),
  );
  expect(start(folder)).toEqual(oneLine('Cannot use the data folder .* not a database'));
});

test.each([
  [['--port', 'many'], 'whole number'],
  [['--public-url', 'club.test'], 'must look like'],
  [['batle'], "no command 'batle'"],
])('%j gets one line', (args, words) => {
  expect(muster(args)).toEqual(oneLine(words));
});

test('--version and --help answer', () => {
  expect(muster(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(muster(['--help']).stdout).toMatch(/serve[^]*battle[^]*verify/);
});

test('a server on SQLite loads nothing for PostgreSQL or Redis', async () => {
  const { env, packages } = watchImports();
  const server = await launch(['--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()], {
    env,
  });
  await server.kill();
  expect(['libsql', 'pg', 'ioredis', '@socket.io'].filter((name) => packages().has(name))).toEqual([
    'libsql',
  ]);
});

test('a script is sent as the build compressed it, or plain to a client that cannot take that', async () => {
  const server = await serve(scratchFolder());
  onTestFinished(() => server.kill());
  const [script] = /assets\/[^"]+\.js/.exec(await (await server.get('/')).text());
  const built = (name) => readFileSync(new URL(`../../dist/client/${name}`, import.meta.url));
  for (const [accepted, file, encoding] of [
    ['gzip', `${script}.gz`, 'gzip'],
    ['identity', script, undefined],
  ]) {
    const response = await fetch(`${server.url}/${script}`, {
      headers: { 'Accept-Encoding': accepted },
    });
    const headers = Object.fromEntries(response.headers);
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers).toMatchObject({
      'content-length': String(built(file).length),
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
      vary: expect.stringContaining('Accept-Encoding'),
    });
    expect(await response.text()).toBe(built(script).toString());
  }
});
