import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend, Listeners } from './options.ts';
import { createFeatures } from './wiring.ts';
import { createRelaySite } from '../api/http/relay-site.ts';
import { createSite } from '../api/http/site.ts';
import { newId, newToken } from '../lib/ids.ts';
import type { Log } from '../lib/log.ts';
import { createIo, dropSockets, serveSockets } from '../api/socket/transport/socket-server.ts';
import { clusterIdOf, LEASE_MS } from '../store/lease.ts';
import { openPostgres, databaseError, wasRolledBack } from '../store/postgres.ts';
import { Bus } from '../cluster/bus.ts';
import { LeaderElection, type StartLeading } from '../cluster/leader-election.ts';
import { RpcServer } from '../cluster/rpc-server.ts';
import { RemoteGateway } from '../cluster/remote-gateway.ts';
import { createNodeSites } from '../cluster/node-sites.ts';
import { connectRedis } from '../cluster/redis.ts';
import { createHttpCallHandler } from '../cluster/http-tunnel.ts';

/** Long enough for the lease of a server that was killed to run out. */
const FIRST_LEADER_MS = 3 * LEASE_MS;

async function migrateAndGetClusterId(databaseUrl: string): Promise<string> {
  const { db, close } = await openPostgres(databaseUrl);
  return clusterIdOf(db)
    .catch((error: unknown) => {
      throw databaseError(databaseUrl, error);
    })
    .finally(close);
}

/** After the lease is lost every write fails, which is expected and not logged. */
const quietOnceLost = (log: Log, lost: AbortSignal): Log => ({
  info: log.info.bind(log),
  warn: log.warn.bind(log),
  error: (details: object, message?: string) => lost.aborted || log.error(details, message),
});

/** A server on PostgreSQL. Every node takes connections, and the one with the lease runs the features. */
export async function startClusterNode(
  { options, settings, http, serveSites }: Listeners,
  databaseUrl: string,
): Promise<Backend> {
  const { log } = settings;
  const clusterId = await migrateAndGetClusterId(databaseUrl);
  const redis = options.redis === undefined ? null : await connectRedis(options.redis, log);
  const nodeId = newId();
  const isFormerLeader = (sender: string): boolean => gateway.rpc.followsOtherThan(sender);
  const io = createIo(
    redis ? { adapter: redis.adapter(clusterId, { nodeId, isFormerLeader }) } : {},
  );
  const bus = new Bus(nodeId, io, redis);
  const gateway = new RemoteGateway(io, bus);
  const backend: Pick<Backend, 'services'> = {};

  const startLeading: StartLeading = async (db, lease) => {
    const { services, commits, start, stopTimers } = createFeatures(db, {
      ...settings,
      log: quietOnceLost(log, lease.lost),
      fence: (transaction) => lease.renew(transaction),
    });
    // If it is unknown whether a commit succeeded, memory may differ from the database.
    commits.on(
      'failed',
      (error, isUndone) => isUndone || wasRolledBack(error) || lease.lose(error),
    );
    const stopFeatures = (): Promise<void> => stopTimers().then(() => services.matches.stop());
    try {
      await start(!redis ? 'restart' : lease.wasHandedOver ? 'handover' : 'takeover');
    } catch (error) {
      await stopFeatures();
      throw error;
    }
    const { publicUrl, operatorKey = newToken() } = options;
    const answerHttp = createHttpCallHandler({
      main: createSite(services, { publicUrl, operatorKey }),
      relay: createRelaySite(services, settings.siteUrl),
    });
    const rpcServer = new RpcServer(io, bus, lease, services, answerHttp);
    backend.services = services;
    return () => rpcServer.close().then(stopFeatures);
  };

  const election = new LeaderElection(databaseUrl, bus, startLeading, log);
  serveSites(createNodeSites(gateway.rpc, log));
  serveSockets(http, io, gateway, settings);
  for (const giveUpAt = Date.now() + FIRST_LEADER_MS; !gateway.rpc.isUp && Date.now() < giveUpAt;)
    await sleep(20);
  if (!gateway.rpc.isUp) log.warn({}, 'no leader can be reached; all nodes need the same --redis');

  return {
    io,
    get services() {
      return backend.services;
    },
    close: async () => {
      gateway.rpc.isStopping = true;
      http.close();
      await election.stop();
      await gateway.rpc.drain();
      const closed = dropSockets(io);
      gateway.rpc.close();
      http.closeAllConnections();
      await closed;
      await redis?.flush();
      redis?.close();
    },
  };
}
