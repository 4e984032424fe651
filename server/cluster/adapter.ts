import { createShardedAdapter } from '@socket.io/redis-adapter';
import type { Namespace, ServerOptions } from 'socket.io';
import { MessageType } from 'socket.io-adapter';
import type { Adapter, ClusterAdapter, ClusterMessage } from 'socket.io-adapter';
import { FanOut } from '../api/socket/transport/fan-out.ts';
import type { Redis } from './redis.ts';

/** A match's watchers and its players, before and after a change of seats. */
const MAX_TARGETED_ROOMS = 5;

interface ProtectedMembers {
  uid: string;
  publish: (message: object) => void;
  onMessage: (message: ClusterMessage) => void;
}

export interface Senders {
  /** Undefined while this node is out of the cluster. */
  ownId(): string | undefined;
  hasLeft(memberId: string): boolean;
}

interface Target {
  rooms: string[];
  except: string[];
}

/** The adapter sends to every node unless there is just one room. So a few rooms are sent one by one. */
function targetsOf(rooms: string[], except: string[]): Target[] {
  if (rooms.length === 0 || rooms.length > MAX_TARGETED_ROOMS) return [{ rooms, except }];
  const wanted = rooms.filter((room) => !except.includes(room));
  return wanted.map((room, index) => ({
    rooms: [room],
    except: [...except, ...wanted.slice(0, index)],
  }));
}

/**
 * The stock adapter delivers to a node's own sockets only once Redis has answered, so a reply would
 * overtake the events before it. This delivers to them at once, and writes frames as a single server does.
 */
function withDirectDelivery(adapter: ClusterAdapter, senders: Senders): void {
  const members = adapter as unknown as ProtectedMembers;
  const { publish, onMessage } = members;
  const fanOut = new FanOut(adapter);
  adapter.broadcast = (packet: object, options) => {
    const from = senders.ownId();
    // A node that has lost its lease may still run a tick or two.
    if (from === undefined) return Promise.resolve();
    const { rooms, except = [], flags } = options;
    for (const opts of flags?.local ? [] : targetsOf([...rooms], [...except]))
      publish.call(adapter, { type: MessageType.BROADCAST, data: { packet, opts, from } });
    fanOut.send(packet, options);
    return Promise.resolve();
  };
  members.onMessage = (message) => {
    if (message.type !== MessageType.BROADCAST || message.uid === members.uid) {
      onMessage.call(adapter, message);
      return;
    }
    const { packet, opts, from } = message.data as typeof message.data & { from: string };
    // A node that was frozen flushes stale broadcasts when it resumes.
    if (senders.hasLeft(from)) return;
    fanOut.send(packet as object, { rooms: new Set(opts.rooms), except: new Set(opts.except) });
  };
}

/** Socket.IO's sharded adapter, with a channel for each room. A node gets only what its sockets watch. */
export function createAdapter(
  redis: Redis,
  channelPrefix: string,
  senders: Senders,
): ServerOptions['adapter'] {
  // The commands of ioredis that the adapter uses.
  const client = {
    spublish: redis.publish.bind(redis),
    ssubscribe: redis.subscribe.bind(redis),
    sunsubscribe: redis.unsubscribe.bind(redis),
    on: (_event: 'smessageBuffer', listener: () => void) => redis.on('message', listener),
  };
  const create = createShardedAdapter(client, client, {
    channelPrefix,
    subscriptionMode: 'dynamic',
  });
  // Socket.IO calls it with `new`.
  return function (namespace: Namespace): Adapter {
    const adapter = create(namespace);
    withDirectDelivery(adapter, senders);
    // Whoever awaits a join then misses none of the room's events.
    const addAll = adapter.addAll.bind(adapter);
    adapter.addAll = async (id, rooms) => {
      await addAll(id, rooms);
      if (redis.isUp) await redis.subscribed;
    };
    // Closing the connections ends the subscriptions, and needs no answer from Redis.
    adapter.close = () => undefined;
    return adapter;
  };
}
