import { EventEmitter } from 'node:events';
import type { Io } from '../api/socket/rooms.ts';
import type { Message } from './messages.ts';
import type { Redis } from './redis.ts';

const EVENT = 'muster';

type WithoutSender<Each> = Each extends Message ? Omit<Each, 'from'> : never;

/**
 * Messages between nodes. They share the adapter's one channel with the sockets' events, so the
 * two arrive in the order in which they were sent. Without Redis a node hears only itself.
 */
export class Bus extends EventEmitter<{ message: [Message] }> {
  constructor(
    readonly nodeId: string,
    private readonly io: Io,
    readonly redis: Redis | null,
  ) {
    super();
    io.on(EVENT, (message) => this.receive(message as Message));
  }

  get isUp(): boolean {
    return this.redis?.isUp ?? true;
  }

  send(content: WithoutSender<Message>): void {
    const message = { ...content, from: this.nodeId };
    if (this.redis && message.to !== this.nodeId) this.io.serverSideEmit(EVENT, message);
    this.receive(message);
  }

  private receive(message: Message): void {
    if ((message.to ?? this.nodeId) === this.nodeId) this.emit('message', message);
  }
}
