import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { startServer } from '../app/server.ts';
import { ALL_SHARDS } from '../lib/shards.ts';
import { clientsFor } from './client.ts';
import { createDatabase } from './postgres.ts';

/** Pass it to `call` in place of a player. */
export const OPERATOR = { token: 'the-operator-key-of-the-tests' };

/** Options for a test that counts what one node does, even in the `postgres` project. */
export const ONE_NODE = { redis: undefined };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const databases = new Map();

/** In the `postgres` project, each data folder of a test stands for a database of its own. */
async function sharedStorage(dataFolder) {
  const adminUrl = inject('postgresUrl');
  if (!adminUrl) return {};
  if (!databases.has(dataFolder)) databases.set(dataFolder, await createDatabase(adminUrl));
  return { database: databases.get(dataFolder), redis: inject('redisUrl') };
}

/** With Redis, the test gets the second of two nodes, so that its calls go from one to the other. */
async function start(options) {
  const first = await startServer(options);
  if (!options.redis) return first;
  const second = await startServer(options);
  await vi.waitUntil(() => second.backend.shards.claimed.length === ALL_SHARDS.length / 2, {
    timeout: 20_000,
    interval: 10,
  });
  return { ...second, close: () => second.close().then(first.close) };
}

/** The real server, in this process. A test fails if it leaves anything in `logged`. */
export async function testServer(options = {}) {
  const dataFolder = options.dataFolder ?? scratchFolder();
  const logged = [];
  const record = (details, message) => logged.push(`${message}: ${details.err?.message}`);
  const server = await start({
    host: '127.0.0.1',
    port: 0,
    dataFolder,
    abandonMs: 900_000,
    operatorKey: OPERATOR.token,
    log: { info: () => {}, warn: record, error: record },
    ...(await sharedStorage(dataFolder)),
    ...options,
  });
  const clients = clientsFor(server.addresses.local);
  let stopped;
  const stop = () => (stopped ??= server.close());
  onTestFinished(async () => {
    clients.closeClients();
    await stop();
    expect(logged).toEqual([]);
  });
  const {
    relayUrl,
    backend: { services, io, shards },
  } = server;
  return { ...clients, services, io, shards, relayUrl, dataFolder, logged, stop };
}

/** Takes the database's write lock, so that every write of the server really fails. */
export function blockWrites(server) {
  const rival = new Sqlite(join(server.dataFolder, 'muster.db'));
  rival.exec('BEGIN IMMEDIATE');
  onTestFinished(() => void rival.close());
  return () => {
    rival.exec('ROLLBACK');
    expect(server.logged.splice(0).join()).toContain('database is locked');
  };
}

/** A match without the one field that differs from one read to the next. */
export const timeless = (match) => ({ ...match, now: 0 });
