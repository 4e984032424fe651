import { join } from 'node:path';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { PACKAGE_FOLDER } from '../lib/package.ts';
import type { SqliteReply, SqliteRequest } from './sqlite-worker.js';

const BUILD_FOLDER = import.meta.url.endsWith('.ts') ? '' : 'dist';
const WORKER_FILE = join(PACKAGE_FOLDER, BUILD_FOLDER, 'server/store/sqlite-worker.js');

/** Shared by every database of the process. Its `error` has no listener, and so ends the process. */
let worker: Worker | undefined;

/** A connection to a database file in the SQLite thread, which answers requests in their order. */
export class SqliteThread {
  private readonly port: MessagePort;
  private readonly waiting: ((reply: SqliteReply) => void)[] = [];
  private isClosed = false;

  constructor(file: string) {
    const { port1, port2 } = new MessageChannel();
    worker ??= new Worker(WORKER_FILE, { execArgv: [] });
    // Only an open connection keeps the process alive.
    worker.unref();
    worker.postMessage({ file, port: port2 }, [port2]);
    this.port = port1.on('message', (reply: SqliteReply) => this.waiting.shift()?.(reply));
  }

  async request(...request: SqliteRequest): Promise<QueryResult<unknown>> {
    if (this.isClosed) throw new Error('the database is closed');
    this.port.postMessage(request);
    const reply = await new Promise<SqliteReply>((resolve) => this.waiting.push(resolve));
    if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply;
  }

  async close(): Promise<void> {
    const closed = this.request('close');
    this.isClosed = true;
    await closed.finally(() => this.port.close());
  }
}
