import { io, type Socket } from 'socket.io-client';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Answers, ClientEvents, Reply, ServerEvents } from '../../shared/protocol/events.ts';
import type { RequestBody, RequestName } from '../../shared/protocol/requests.ts';
import { socketRequests } from '../../shared/protocol/socket-requests.ts';
import { MusterError, unavailable } from './error.ts';

const TIMEOUT_MS = 10_000;
export const RETRY_MS = 1000;
/** How long an idempotent request is retried. */
const RETRY_PERIOD_MS = 120_000;

type Listeners = Partial<ServerEvents> & { connect?: () => void };

/** A typed connection that reconnects by itself, until it is closed or its token is rejected. */
export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly pendingRejects = new Set<(error: MusterError) => void>();
  private closedBy: MusterError | null = null;

  constructor(url: string, token: string | undefined) {
    const { origin, pathname } = new URL(url);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth: { token, changes: true },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: RETRY_MS,
    });
    this.socket.on('disconnect', (reason) => {
      if (reason === 'io server disconnect') this.socket.connect();
    });
    this.socket.on('connect_error', ({ data }: Error & { data?: ErrorInfo }) => {
      if (data?.code === 'ERR_UNAUTHORIZED' || data?.code === 'ERR_FORBIDDEN')
        this.close(new MusterError(data));
      else if (!this.socket.active)
        setTimeout(() => this.closedBy ?? this.socket.connect(), RETRY_MS);
    });
  }

  /** Returns the reply, or throws its error as a `MusterError`. */
  async request<Name extends RequestName>(
    name: Name,
    body: RequestBody<Name>,
  ): Promise<Answers[Name]> {
    const giveUpAt = Date.now() + ('idempotent' in socketRequests[name] ? RETRY_PERIOD_MS : 0);
    const untyped: Socket = this.socket;
    for (;;) {
      const reply = await this.until<Reply<Name> | null>((resolve) => {
        untyped
          .timeout(TIMEOUT_MS)
          .emitWithAck(name as string, body)
          .then(resolve, () => resolve(null));
        return {};
      });
      if (reply?.ok) return reply;
      const error = reply
        ? new MusterError(reply.error)
        : unavailable("the server's socket did not answer");
      const { code, retryAfterSeconds = 0 } = error;
      const isTemporary = code === 'ERR_UNAVAILABLE' || retryAfterSeconds > 0;
      if (!isTemporary || Date.now() >= giveUpAt) throw error;
      await this.wait(code === 'ERR_OVERLOADED' ? retryAfterSeconds * 1000 : RETRY_MS);
    }
  }

  /** Waits before another try. Throws as soon as the connection is closed. */
  wait(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    return this.until<undefined>((resolve) => {
      timer = setTimeout(resolve, ms, undefined);
      return {};
    }).finally(() => clearTimeout(timer));
  }

  /** Listens to events until a listener resolves or rejects, or the connection is closed. */
  async until<Value>(
    listen: (resolve: (value: Value) => void, reject: (error: unknown) => void) => Listeners,
  ): Promise<Value> {
    if (this.closedBy) throw this.closedBy;
    const untyped: Socket = this.socket;
    let stop = (): void => undefined;
    return new Promise<Value>((resolve, reject) => {
      const listeners = Object.entries(listen(resolve, reject));
      for (const [event, listener] of listeners) untyped.on(event, listener);
      this.pendingRejects.add(reject);
      stop = () => {
        for (const [event, listener] of listeners) untyped.off(event, listener);
        this.pendingRejects.delete(reject);
      };
    }).finally(() => stop());
  }

  close(cause = unavailable('the client was closed')): void {
    this.closedBy ??= cause;
    this.socket.disconnect();
    for (const reject of this.pendingRejects) reject(cause);
  }
}
