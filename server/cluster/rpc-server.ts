import { EventEmitter, once } from 'node:events';
import { Server } from 'socket.io';
import { Adapter } from 'socket.io-adapter';
import { errorInfoOf, requestError } from '../lib/request-error.ts';
import type { Services } from '../api/services.ts';
import { LocalGateway } from '../api/socket/local-gateway.ts';
import type { Io, Broadcaster } from '../api/socket/rooms.ts';
import type { Lease } from '../store/lease.ts';
import type { Bus } from './bus.ts';
import { RemoteSessions } from './remote-sessions.ts';
import {
  HEARTBEAT_MS,
  NODE_TIMEOUT_MS,
  type Call,
  type HttpCall,
  type Message,
} from './messages.ts';
import type { HttpReply, CallResult } from './messages.ts';

/** Has no sockets, so what is sent through it goes nowhere. */
const emptyServer: Io = new Server();

/** Drops broadcasts once the lease is lost, since this node may still run a tick or two. */
function broadcasterFor(io: Io, lease: Lease): Broadcaster {
  const target = (): Io => (lease.isHeld ? io : emptyServer);
  return {
    membership: new Adapter(emptyServer.sockets),
    io: {
      to: (rooms) => target().to(rooms),
      emit: (event, ...args) => target().emit(event, ...args),
    },
  };
}

/** Runs on the leader, and answers the calls of every node, including its own. */
export class RpcServer {
  private readonly nodes = new Map<string, RemoteSessions>();
  private readonly broadcaster: Broadcaster;
  private readonly gateway: LocalGateway;
  private readonly timer = setInterval(() => this.heartbeat(), HEARTBEAT_MS);
  private readonly work = Object.assign(new EventEmitter<{ done: [] }>(), { calls: 0 });

  constructor(
    io: Io,
    private readonly bus: Bus,
    private readonly lease: Lease,
    private readonly services: Services,
    private readonly handleHttp: (call: HttpCall) => Promise<HttpReply>,
  ) {
    this.broadcaster = broadcasterFor(io, lease);
    this.gateway = new LocalGateway(services, this.broadcaster);
    bus.on('message', this.receive);
    this.heartbeat();
  }

  /** Takes no more calls. Resolves when those under way are answered, or the lease is lost. */
  async close(): Promise<void> {
    this.bus.off('message', this.receive);
    clearInterval(this.timer);
    if (this.work.calls === 0) return;
    await once(this.work, 'done', { signal: this.lease.lost }).catch(() => undefined);
  }

  private readonly receive = (message: Message): void => {
    const { from: to, epoch } = message;
    if (message.type !== 'call' && message.type !== 'here') return;
    if (epoch !== this.lease.epoch || !this.lease.isHeld) return;
    if (message.type === 'call' && message.call.kind === 'hello') this.registerNode(to);
    const sessions = this.nodes.get(to);
    if (!sessions) {
      this.bus.send({ type: 'who', to, epoch });
      return;
    }
    sessions.heardAt = performance.now();
    if (message.type === 'here') return;

    this.work.calls += 1;
    const reply = (outcome: CallResult): void => {
      this.bus.send({ type: 'reply', to, epoch, id: message.id, outcome });
      if (--this.work.calls === 0) this.work.emit('done');
    };
    const replyWithError = (error: unknown): void =>
      reply({ fault: errorInfoOf(error, this.services.log) });
    try {
      this.handle(sessions, message.call, (value) => reply({ value }))?.catch(replyWithError);
    } catch (error) {
      replyWithError(error);
    }
  };

  private handle(
    sessions: RemoteSessions,
    { kind, body }: Call,
    reply: (value: unknown) => void,
  ): Promise<void> | undefined {
    if (kind === 'hello') return sessions.restore(body.visits).then(() => reply(null));
    if (kind === 'admit') return this.gateway.authenticate(body.address, body.token).then(reply);
    if (kind === 'http') return this.handleHttp(body).then(reply);
    if (kind === 'check') return this.services.checkStorage().then(() => reply(null));
    if (kind === 'ask') {
      const session = sessions.find(body.id);
      if (!session) throw requestError('ERR_UNAVAILABLE', 'this connection has closed');
      this.gateway.dispatch(session, body.request, reply);
      return undefined;
    }
    if (kind === 'enter') {
      const { id, ...data } = body;
      sessions.connect(id, data);
    } else if (kind === 'exit') sessions.disconnect(body.id);
    else this.gateway.count(body);
    reply(null);
    return undefined;
  }

  private registerNode(nodeId: string): void {
    const { bus, gateway, broadcaster, services, lease } = this;
    this.nodes.get(nodeId)?.disconnectAll();
    const sessions = new RemoteSessions(gateway, broadcaster, services, (type, socketId, room) =>
      bus.send({ type, to: nodeId, epoch: lease.epoch, socketId, room }),
    );
    this.nodes.set(nodeId, sessions);
  }

  private heartbeat(): void {
    if (!this.lease.isHeld) return;
    this.bus.send({ type: 'owner', epoch: this.lease.epoch });
    for (const [nodeId, sessions] of this.nodes) {
      if (performance.now() - sessions.heardAt < NODE_TIMEOUT_MS) continue;
      this.nodes.delete(nodeId);
      sessions.disconnectAll();
    }
  }
}
