import { MessageType } from 'socket.io-adapter';
import type { Adapter, ClusterAdapter, ClusterMessage } from 'socket.io-adapter';
import { FanOut } from '../api/socket/transport/fan-out.ts';

interface ProtectedMembers {
  uid: string;
  publish: (message: object) => void;
  onMessage: (message: ClusterMessage) => void;
}

/** This node's id, and a test for senders whose broadcasts must be dropped. */
export interface Senders {
  nodeId: string;
  isFormerLeader: (nodeId: string) => boolean;
}

/**
 * The stock adapter delivers to a node's own sockets only once Redis has answered, so a reply
 * would overtake the events before it. This delivers to them at once. On every node it writes
 * frames as a single server does.
 */
export function withLocalDelivery(adapter: ClusterAdapter, senders: Senders): Adapter {
  const members = adapter as unknown as ProtectedMembers;
  const { publish, onMessage } = members;
  const fanOut = new FanOut(adapter);
  adapter.broadcast = (packet: object, options) => {
    const { rooms, except = [], flags } = options;
    const opts = { rooms: [...rooms], except: [...except], flags };
    const data = { packet, opts, from: senders.nodeId };
    if (!flags?.local) publish.call(adapter, { type: MessageType.BROADCAST, data });
    fanOut.send(packet, options);
    return Promise.resolve();
  };
  members.onMessage = (message) => {
    if (message.type !== MessageType.BROADCAST || message.uid === members.uid) {
      onMessage.call(adapter, message);
      return;
    }
    // During an upgrade, nodes of an older release send no `from`.
    const { packet, opts, from } = message.data as typeof message.data & { from?: string };
    // A leader that was frozen flushes stale broadcasts when it resumes.
    if (from !== undefined && senders.isFormerLeader(from)) return;
    const options = { rooms: new Set(opts.rooms), except: new Set(opts.except) };
    fanOut.send(packet as object, options);
  };
  return adapter;
}
