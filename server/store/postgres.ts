import { Socket } from 'node:net';
import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type DatabaseConnection,
  type Driver,
} from 'kysely';
import pg from 'pg';
import { causeOf, codeOf, isUntrustedCertificate, PlainError } from '../lib/plain-error.ts';
import { withoutPassword } from '../lib/secrets.ts';
import { migrate } from './migrations/migrate.ts';
import type { OpenDatabase, Tables } from './schema.ts';

const CONNECT_TIMEOUT_MS = 3000;
/** A node that freezes inside a transaction holds its locks for no longer than this. */
const IDLE_IN_TRANSACTION_MS = 2500;

/** Times are `bigint`, which pg would give as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Sets the timeout as each transaction begins, since PgBouncer refuses it as a startup parameter. */
class IdleLimitDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    // In one message, so that no transaction is ever open without it.
    const begin = `begin; set local idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}`;
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

class IdleLimitDialect extends PostgresDialect {
  constructor(private readonly options: { pool: pg.Pool }) {
    super(options);
  }

  override createDriver(): Driver {
    return new IdleLimitDriver(this.options);
  }
}

/** pg takes these three modes for `verify-full`, and unless told so it prints a long warning. */
const withExplicitSslMode = (url: string): string =>
  url.includes('uselibpqcompat=true')
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');

export interface Postgres extends OpenDatabase {
  /** Rejects all pending queries, which would hang if the database has. Later ones connect anew. */
  disconnect: () => void;
}

/** Connects on first use. */
export function connectPostgres(url: string, mayIdle = false): Postgres {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString: withExplicitSslMode(url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    types,
    stream: () => {
      const socket = new Socket().on('close', () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
  // A lost connection fails its queries, and that is where it is handled.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const dialect = mayIdle ? new PostgresDialect({ pool }) : new IdleLimitDialect({ pool });
  const db = new Kysely<Tables>({ dialect });
  const disconnect = (): void => sockets.forEach((socket) => socket.destroy());
  const close = (): Promise<void> => {
    // Not awaited, since `end` waits for every caller to release its connection.
    if (!pool.ending) void pool.end();
    disconnect();
    return Promise.resolve();
  };
  return { db, disconnect, close };
}

function causeAndAdvice(error: unknown): string {
  if (isUntrustedCertificate(error)) {
    return 'no authority that Node trusts has signed its certificate, which is checked even with sslmode=require. Name the authority with sslrootcert=FILE, or encrypt without the check with sslmode=no-verify';
  }
  if (codeOf(error) !== 'ENOENT') return causeOf(error);
  const { address, path } = error as { address?: string; path?: string };
  return address ? `no server has a socket at ${address}` : `there is no file ${path ?? ''}`;
}

export const databaseError = (url: string, error: unknown): PlainError =>
  new PlainError(`Cannot use the database ${withoutPassword(url)}: ${causeAndAdvice(error)}.`);

/** Also runs the migrations. A lock keeps nodes that start together from running them twice. */
export async function openPostgres(url: string): Promise<OpenDatabase> {
  const database = connectPostgres(url, true);
  try {
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw databaseError(url, error);
  }
}

/** True if PostgreSQL rejected the transaction. After any other error it may have committed. */
export const wasRolledBack = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.severity === 'ERROR';
