import { Adapter, type BroadcastOptions } from 'socket.io-adapter';
import { notifyOutgoingListeners, DirectWriter, encode, MessageFrames } from './direct-write.ts';
import type { Connection, Io } from '../rooms.ts';

/** Together under 10 s, which is how soon either end notices that the other has gone silent. */
export const PING_INTERVAL_MS = 3500;
export const PING_TIMEOUT_MS = 5500;

/** This long after a pong, the next ping is sent with a broadcast, saving a timer and a write. */
const EARLY_PING_AFTER_MS = 3000;

/** An integer, which V8 stores without allocating. */
const wholeMs = (): number => Math.floor(performance.now());

/** All that a broadcast reads of one socket, in one object to keep CPU cache misses down. */
class Recipient extends DirectWriter {
  /** The number of the last broadcast that included or excluded it. */
  lastBroadcast = 0;
  pingAt = wholeMs() + EARLY_PING_AFTER_MS;

  constructor(readonly socket: Connection) {
    super(socket.conn);
    this.conn.on('heartbeat', () => (this.pingAt = wholeMs() + EARLY_PING_AFTER_MS));
  }
}

const NOBODY: Recipient[] = [];

/** A faster `Adapter.broadcast` to the sockets of this process. It ignores flags. */
export class FanOut {
  private readonly recipients = new WeakMap<Connection, Recipient>();
  /** Cached, since a room is broadcast to far more often than its members change. */
  private readonly members = new Map<string, Recipient[]>();
  private broadcasts = 0;

  constructor(private readonly adapter: Adapter) {
    const forget = (room: string): boolean => this.members.delete(room);
    adapter.on('join-room', forget).on('leave-room', forget);
  }

  send(packet: { nsp?: string }, options: BroadcastOptions): void {
    const recipients = this.choose(options);
    if (recipients.length === 0) return;
    packet.nsp = this.namespace.name;
    const text = encode(this.adapter, packet);
    const frames = new MessageFrames(text);
    const now = wholeMs();
    for (const recipient of recipients) {
      notifyOutgoingListeners(recipient.socket, packet);
      if (!recipient.isIdle) recipient.conn.write(text);
      else if (now < recipient.pingAt) recipient.write(frames.withoutPing);
      else {
        // No second ping before the pong, or a lagging client's old pong would count as new.
        recipient.pingAt = now + PING_INTERVAL_MS + PING_TIMEOUT_MS;
        recipient.write(frames.withPing);
      }
    }
  }

  /** Lists each socket once, even if it is in several of the rooms. No rooms means everyone. */
  private choose({ rooms, except }: BroadcastOptions): Recipient[] {
    const broadcast = ++this.broadcasts;
    const chosen: Recipient[] = [];
    const consider = (recipient: Recipient): void => {
      if (recipient.lastBroadcast !== broadcast) chosen.push(recipient);
      recipient.lastBroadcast = broadcast;
    };
    for (const room of except ?? []) {
      for (const recipient of this.membersOf(room)) recipient.lastBroadcast = broadcast;
    }
    for (const room of rooms) this.membersOf(room).forEach(consider);
    if (rooms.size === 0)
      this.namespace.sockets.forEach((each) => consider(this.recipientOf(each)));
    return chosen;
  }

  private get namespace(): Io['sockets'] {
    return this.adapter.nsp as Io['sockets'];
  }

  private membersOf(room: string): Recipient[] {
    const known = this.members.get(room);
    if (known) return known;
    const ids = this.adapter.rooms.get(room);
    if (!ids) return NOBODY;
    const sockets = [...ids].flatMap((id) => this.namespace.sockets.get(id) ?? []);
    const members = sockets.map((socket) => this.recipientOf(socket));
    // A socket can join a room before it is authenticated, and then the list is incomplete.
    if (members.length === ids.size) this.members.set(room, members);
    return members;
  }

  private recipientOf(socket: Connection): Recipient {
    let recipient = this.recipients.get(socket);
    if (!recipient) this.recipients.set(socket, (recipient = new Recipient(socket)));
    return recipient;
  }
}

export class DirectAdapter extends Adapter {
  private readonly fanOut = new FanOut(this);

  override broadcast(packet: object, options: BroadcastOptions): void {
    this.fanOut.send(packet, options);
  }
}
