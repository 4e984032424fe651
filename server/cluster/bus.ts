import { EventEmitter } from 'node:events';
import type { Io } from '../api/socket/rooms.ts';
import type { Message } from './messages.ts';
import type { Redis } from './redis.ts';

const EVENT = 'muster';

type WithoutSender<Each> = Each extends Message ? Omit<Each, 'from'> : never;

/**
 * Carries messages between nodes. They share one Redis channel with the socket events, so the two
 * stay in order. Without Redis a node receives only its own messages.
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
