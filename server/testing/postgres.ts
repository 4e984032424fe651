import { randomUUID } from 'node:crypto';
import { inject } from 'vitest';

const databases = new Map();

export async function query(url, text) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Gives the address of a new, empty database on the same server. */
export async function createDatabase(adminUrl) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(adminUrl, `create database ${name}`);
  return new URL(name, adminUrl).href;
}

/** In the `postgres` project, each data folder of a test stands for a database of its own. */
export async function sharedStorage(dataFolder) {
  const adminUrl = inject('postgresUrl');
  if (!adminUrl) return {};
  if (!databases.has(dataFolder)) databases.set(dataFolder, await createDatabase(adminUrl));
  return { database: databases.get(dataFolder) };
}
