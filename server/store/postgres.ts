import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { causeOf, PlainError } from '../plain-error.ts';
import { withoutPassword } from '../secrets.ts';
import { migrate } from './migrations/migrate.ts';
import type { OpenDatabase, Tables } from './schema.ts';

const CONNECT_TIMEOUT_MS = 3000;
/** A node that freezes inside a transaction holds the lease's row for no longer than this. */
const IDLE_IN_TRANSACTION_MS = 2500;

/** Times are `bigint`, which pg would give as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Connects on first use. Closing it fails whatever still waits for an answer. */
export function connectPostgres(url: string, mayIdle = false): OpenDatabase {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: mayIdle ? undefined : IDLE_IN_TRANSACTION_MS,
    types,
    stream: () => {
      const socket = new Socket().on('close', () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
  // A lost connection fails its queries, and that is where it is handled.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const close = (): Promise<void> => {
    // Its end is not awaited, since it waits for every caller to give back a connection.
    if (!pool.ending) void pool.end();
    for (const socket of sockets) socket.destroy();
    return Promise.resolve();
  };
  return { db, close };
}

/** Also brings the tables up to date. Nodes that start together take turns at that. */
export async function openPostgres(url: string): Promise<OpenDatabase> {
  const database = connectPostgres(url, true);
  try {
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw new PlainError(`Cannot use the database ${withoutPassword(url)}: ${causeOf(error)}.`);
  }
}

/** Whether the server itself refused a transaction. After any other failure it may have committed. */
export const wasRolledBack = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.severity === 'ERROR';
