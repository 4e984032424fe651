// Broadcasts as one WebSocket frame, built once and written straight to each TCP socket. All that
// Muster knows of the private fields of Socket.IO, engine.io and `ws` for sending is in this file,
// and `direct.test.ts` holds them to it.
import type { Socket as TcpSocket } from 'node:net';
import { Adapter, type BroadcastOptions } from 'socket.io-adapter';
import type { Wire } from './backlog.ts';

interface WireInsides {
  /** Packets that wait for the transport. */
  writeBuffer?: unknown[];
  /** `socket` is from `ws`, on a WebSocket transport only. */
  transport: { socket?: { readyState?: number; _socket?: TcpSocket } };
}

interface Recipient {
  conn: Wire;
  notifyOutgoingListeners(packet: object): void;
}

interface AdapterInsides {
  encoder: { encode(packet: object): unknown[] };
  apply(options: BroadcastOptions, visit: (recipient: Recipient) => void): void;
}

const WEBSOCKET_OPEN = 1;
const FINAL_TEXT_FRAME = 0x81;
/** engine.io's packet type. */
const MESSAGE = '4';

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

/** Only where nothing waits at any layer, so that a frame neither overtakes nor piles up uncounted. */
function idleSocketOf(wire: Wire): TcpSocket | undefined {
  const { writeBuffer, transport } = wire as unknown as WireInsides;
  const isIdle =
    wire.readyState === 'open' &&
    wire.transport.writable &&
    writeBuffer?.length === 0 &&
    transport.socket?.readyState === WEBSOCKET_OPEN;
  const tcp = isIdle ? transport.socket?._socket : undefined;
  return tcp?.writableLength === 0 ? tcp : undefined;
}

/** Reaches the sockets of this process, as `Adapter.broadcast` does. Flags have no effect. */
export function broadcastDirectly(
  adapter: Adapter,
  packet: { nsp?: string },
  options: BroadcastOptions,
): void {
  const insides = adapter as unknown as AdapterInsides;
  let parts: unknown[] | undefined;
  let frame: Buffer | undefined;
  packet.nsp = (adapter.nsp as { name: string }).name;
  insides.apply(options, (recipient) => {
    parts ??= insides.encoder.encode(packet);
    recipient.notifyOutgoingListeners(packet);
    const tcp = parts.length === 1 ? idleSocketOf(recipient.conn) : undefined;
    if (tcp) tcp.write((frame ??= textFrame(MESSAGE + String(parts[0]))));
    else for (const part of parts) recipient.conn.write(part);
  });
}

export class DirectAdapter extends Adapter {
  override broadcast(packet: object, options: BroadcastOptions): void {
    broadcastDirectly(this, packet, options);
  }
}
