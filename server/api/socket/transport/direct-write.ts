// Writes WebSocket frames straight to a TCP socket. All the sending code that uses private fields
// of Socket.IO, engine.io, `ws` and Node is here, and `direct-write.test.ts` checks those fields.
import { writeSync } from 'node:fs';
import type { Socket as TcpSocket } from 'node:net';
import type { Adapter } from 'socket.io-adapter';
import type { EngineSocket } from './backlog.ts';
import type { Connection, Io } from '../rooms.ts';

/** From `ws`. */
interface RawSocket {
  readyState?: number;
  _socket?: TcpSocket;
}

interface EngineSocketInternals {
  /** Packets that wait for the transport. */
  writeBuffer?: unknown[];
  transport: { name: string; writable: boolean; socket?: RawSocket };
}

const WEBSOCKET_OPEN = 1;
const FINAL_TEXT_FRAME = 0x81;
/** The first character of a Socket.IO packet that answers a request. */
const ACK = '3';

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
export class MessageFrames {
  private plain: Buffer | undefined;
  private pinging: Buffer | undefined;

  constructor(private readonly message: string) {}

  get withoutPing(): Buffer {
    return (this.plain ??= textFrame(`4${this.message}`));
  }

  /** engine.io treats the pong as the answer to its own ping, and postpones its next one. */
  get withPing(): Buffer {
    return (this.pinging ??= Buffer.concat([this.withoutPing, PING]));
  }
}

/** Negative where bytes cannot just be written to it: on Windows, and under TLS. */
const descriptorOf = (tcp: TcpSocket | undefined): number =>
  !tcp || 'encrypted' in tcp ? -1 : ((tcp as { _handle?: { fd?: number } })._handle?.fd ?? -1);

/** Returns the number of bytes that the kernel accepted without blocking. */
function tryWrite(descriptor: number, frame: Buffer): number {
  try {
    return descriptor < 0 ? 0 : writeSync(descriptor, frame, 0, frame.length);
  } catch {
    // The socket is full or broken. Node's stream finds out which, and waits or closes.
    return 0;
  }
}

/** Bypasses engine.io's queue while no layer has data waiting. */
export class DirectWriter {
  /** Cached when the queue is found empty, and cleared when engine.io sends a packet itself. */
  private raw: RawSocket | undefined;
  private tcp: TcpSocket | undefined;
  private descriptor = -1;

  constructor(readonly conn: EngineSocket) {
    conn.on('packetCreate', () => (this.raw = undefined));
    // Every live input gets a reply, which costs twice as much through the queue.
    conn.write = (data: unknown, options, callback) => {
      const isReply = typeof data === 'string' && data.startsWith(ACK);
      if (!isReply || !this.isIdle) return conn.send(data, options, callback);
      this.write(new MessageFrames(data).withoutPing);
      return conn;
    };
  }

  /** True if a direct write can neither overtake a queued frame nor escape the backlog limit. */
  get isIdle(): boolean {
    if (!this.raw) {
      const { writeBuffer, transport } = this.conn as unknown as EngineSocketInternals;
      if (transport.name !== 'websocket' || !transport.writable || writeBuffer?.length !== 0)
        return false;
      [this.raw, this.tcp] = [transport.socket, transport.socket?._socket];
      this.descriptor = descriptorOf(this.tcp);
    }
    // `ws` learns late of a destroyed socket, whose descriptor may already have been reused.
    const isOpen = this.raw?.readyState === WEBSOCKET_OPEN && this.tcp?.writable === true;
    return isOpen && this.tcp?.writableLength === 0;
  }

  /** Call only right after `isIdle`. Node's stream is slower, so it gets only the remainder. */
  write(frame: Buffer): void {
    const written = tryWrite(this.descriptor, frame);
    if (written < frame.length) this.tcp?.write(frame.subarray(written));
  }
}

interface Encoder {
  encode(packet: object): unknown[];
  encodeAsString(packet: object): string;
}

/** The server sends only JSON, and searching a large reply for binary data costs more than encoding it. */
export function encodeAsJsonOnly(io: Io): void {
  const encoder = io.encoder as unknown as Encoder;
  encoder.encode = (packet) => [encoder.encodeAsString(packet)];
}

export const encode = (adapter: Adapter, packet: object): string =>
  (adapter as unknown as { encoder: Encoder }).encoder.encodeAsString(packet);

/** Calls what was given to `onAnyOutgoing`. */
export const notifyOutgoingListeners = (socket: Connection, packet: object): void =>
  (socket as unknown as { notifyOutgoingListeners(packet: object): void }).notifyOutgoingListeners(
    packet,
  );
