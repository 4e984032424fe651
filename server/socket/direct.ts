// Writes WebSocket frames straight to a TCP socket. All that Muster knows of the private fields of
// Socket.IO, engine.io and `ws` for sending is in this file, and `direct.test.ts` holds them to it.
import type { Socket as TcpSocket } from 'node:net';
import type { Adapter } from 'socket.io-adapter';
import type { Wire } from './backlog.ts';
import type { Connection } from './rooms.ts';

/** From `ws`. */
interface RawSocket {
  readyState?: number;
  _socket?: TcpSocket;
}

interface WireInsides {
  /** Packets that wait for the transport. */
  writeBuffer?: unknown[];
  transport: { name: string; writable: boolean; socket?: RawSocket };
}

const WEBSOCKET_OPEN = 1;
const FINAL_TEXT_FRAME = 0x81;

/** RFC 6455, section 5.2. A server does not mask. */
export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const headBytes = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headBytes + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = headBytes === 2 ? length : headBytes === 4 ? 126 : 127;
  if (headBytes === 4) frame.writeUInt16BE(length, 2);
  if (headBytes === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, headBytes);
  return frame;
}

const PING = textFrame('2');

/** The frames of one engine.io message, each built once however many get it. */
export class Frames {
  private plain: Buffer | undefined;
  private pinging: Buffer | undefined;

  constructor(private readonly message: string) {}

  get alone(): Buffer {
    return (this.plain ??= textFrame(`4${this.message}`));
  }

  /** engine.io takes the pong as the answer to a ping of its own, and puts its next one off. */
  get withPing(): Buffer {
    return (this.pinging ??= Buffer.concat([this.alone, PING]));
  }
}

/** A way past engine.io's queue, open while nothing waits at any layer. */
export class DirectLine {
  /** Known from when the queue is found empty until engine.io next sends something itself. */
  private raw: RawSocket | undefined;
  private tcp: TcpSocket | undefined;

  constructor(readonly wire: Wire) {
    wire.on('packetCreate', () => (this.raw = undefined));
  }

  /** A frame that is written to it neither overtakes another nor piles up uncounted. */
  get idleSocket(): TcpSocket | undefined {
    if (!this.raw) {
      const { writeBuffer, transport } = this.wire as unknown as WireInsides;
      if (transport.name !== 'websocket' || !transport.writable || writeBuffer?.length !== 0)
        return;
      [this.raw, this.tcp] = [transport.socket, transport.socket?._socket];
    }
    const isOpen = this.raw?.readyState === WEBSOCKET_OPEN;
    return isOpen && this.tcp?.writableLength === 0 ? this.tcp : undefined;
  }
}

/** A text, then any binary attachments. */
export const encode = (adapter: Adapter, packet: object): unknown[] =>
  (adapter as unknown as { encoder: { encode(packet: object): unknown[] } }).encoder.encode(packet);

/** Calls what was given to `onAnyOutgoing`. */
export const announce = (socket: Connection, packet: object): void =>
  (socket as unknown as { notifyOutgoingListeners(packet: object): void }).notifyOutgoingListeners(
    packet,
  );
