import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { forPrograms } from '../../shared/text/message.ts';
import type { Services } from '../api/services.ts';
import { CatchUp } from '../api/socket/broadcasts/catch-up.ts';
import { Gateway } from '../api/socket/gateway.ts';
import type { Io } from '../api/socket/rooms.ts';
import { createIo, dropSockets } from '../api/socket/transport/socket-server.ts';
import { Membership } from '../cluster/membership.ts';
import { Router } from '../cluster/router.ts';
import type { Channels } from '../cluster/rpc.ts';
import { newToken } from '../lib/ids.ts';
import type { Log } from '../lib/log.ts';
import { hasCode, requestError } from '../lib/request-error.ts';
import { GroupCommit } from '../store/group-commit.ts';
import { LEASE_MS } from '../store/lease.ts';
import { clusterIdOf } from '../store/member-store.ts';
import { connectPostgres, databaseError, openPostgres } from '../store/postgres.ts';
import { ClusterMember, type CurrentMember, type Node } from './cluster-member.ts';
import { addGauges, observeCommits } from './observe.ts';
import type { Backend, Listeners } from './options.ts';
import { remoteLeader } from './remote-leader.ts';
import { createNodeFeatures, wireMatchServices } from './wiring.ts';

/** Long enough for the lease of a server that was killed to run out. */
const FIRST_JOIN_MS = 3 * LEASE_MS;
/** How long a node that stops waits for the replies that its clients still expect. */
const DRAIN_MS = 2000;

async function migrateAndGetClusterId(databaseUrl: string): Promise<string> {
  const { db, close } = await openPostgres(databaseUrl);
  return clusterIdOf(db)
    .catch((error: unknown) => {
      throw databaseError(databaseUrl, error);
    })
    .finally(close);
}

/** Errors are expected while a node is out of reach, or this one has no lease. */
const quietInOutages = (log: Log, member: CurrentMember): Log => ({
  info: log.info.bind(log),
  warn: log.warn.bind(log),
  error: (details: { err?: unknown }, message?: string) => {
    if (member()?.lease.isHeld && !hasCode(details.err, 'ERR_UNAVAILABLE'))
      log.error(details, message);
  },
});

async function connectNodes(
  { options, settings }: Listeners,
  clusterId: string,
  member: CurrentMember,
): Promise<{ io: Io; channels: Channels }> {
  const prefix = `muster-${clusterId}-shards`;
  if (options.redis === undefined) return { io: createIo(), channels: { redis: null, prefix } };
  const { connectRedis } = await import('../cluster/redis.ts');
  const { createAdapter } = await import('../cluster/adapter.ts');
  const redis = await connectRedis(options.redis, settings.log);
  const adapter = createAdapter(redis, prefix, {
    ownId: () => (member()?.lease.isHeld ? member()?.lease.memberId : undefined),
    hasLeft: (id) => member()?.rpc.hasLeft(id) ?? true,
  });
  return { io: createIo({ adapter }), channels: { redis, prefix } };
}

async function waitUntil(condition: () => boolean, timeoutMs: number): Promise<void> {
  const giveUpAt = performance.now() + timeoutMs;
  while (!condition() && performance.now() < giveUpAt) await sleep(20);
}

/** A server on PostgreSQL. Every node takes connections and runs a share of the matches. */
export async function startClusterNode(
  listeners: Listeners,
  databaseUrl: string,
): Promise<Backend> {
  const { options, http, serve } = listeners;
  let current: ClusterMember | undefined;
  const member: CurrentMember = () => current;
  const { io, channels } = await connectNodes(
    listeners,
    await migrateAndGetClusterId(databaseUrl),
    member,
  );
  const log = quietInOutages(listeners.settings.log, member);
  const database = connectPostgres(databaseUrl);
  const settings = { ...listeners.settings, log };
  // This node's own writes need no fence, since it keeps nothing of them in memory.
  const context = {
    ...settings,
    db: database.db,
    commits: observeCommits(new GroupCommit(database.db), settings),
  };
  const router = new Router();
  const leader = remoteLeader(context, { io, router }, member);
  const services: Services = {
    ...settings,
    ...leader,
    ...createNodeFeatures(
      context,
      leader,
      wireMatchServices(context, router.hosts(), leader.matchIndex),
    ),
    checkHealth: async () => {
      if (!current?.isUp)
        throw requestError(
          'ERR_UNAVAILABLE',
          forPrograms('the database or the other nodes are out of reach'),
        );
      await current.context.commits.check();
      const { isOverloaded } = current.shards.capacity.status();
      return { isOwner: current.isLeader, isOverloaded };
    },
  };
  addGauges(services, () => current?.shards);
  const gateway = new Gateway(io, services);
  const catchUp = new CatchUp(io, services);
  const node: Node = {
    ...{ context, io, channels, router },
    rename: (player) => gateway.rename(player),
    catchUp: () => catchUp.request(),
  };

  let isStopping = false;
  let httpRequests = 0;
  http.on('request', (_request, response) => {
    // The client then comes back to another node.
    if (isStopping) response.setHeader('Connection', 'close');
    httpRequests += 1;
    response.on('close', () => (httpRequests -= 1));
  });
  let waitsForEarlierRelease = false;
  const membership = new Membership({
    ...{ databaseUrl, log, redis: channels.redis },
    name: `${hostname()}:${(http.address() as AddressInfo).port}`,
    startMember: (lease, pollNow) => {
      if (!current)
        serve({ io, gateway, services, operatorKey: options.operatorKey ?? newToken() });
      lease.lost.addEventListener('abort', database.disconnect);
      return (current = new ClusterMember(node, lease, pollNow));
    },
    onEarlierRelease: () => {
      if (!waitsForEarlierRelease)
        log.warn({}, 'this node will serve once every node of the earlier release has stopped');
      waitsForEarlierRelease = true;
    },
  });
  await waitUntil(() => current?.isUp ?? waitsForEarlierRelease, FIRST_JOIN_MS);

  const drain = async (): Promise<void> => {
    await waitUntil(() => httpRequests + gateway.pendingRequests === 0, DRAIN_MS);
    // Gives the last replies time to be written.
    await sleep(20);
    const closed = current && dropSockets(io);
    http.closeAllConnections();
    await closed;
  };
  return {
    io,
    services,
    get shards() {
      return current?.shards;
    },
    close: async () => {
      isStopping = true;
      http.close();
      await membership.stop(drain);
      router.close();
      await database.close();
      channels.redis?.close();
    },
  };
}
