import { randomUUID } from 'node:crypto';

export async function query(url, text) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Returns the URL of a new, empty database on the same server. */
export async function createDatabase(adminUrl) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(adminUrl, `create database ${name}`);
  return new URL(name, adminUrl).href;
}
