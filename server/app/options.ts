import type { Server } from 'node:http';
import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { ProxyOptions } from '../api/proxy-trust.ts';
import type { MatchShards } from '../features/matches/index.ts';
import type { Limits } from '../lib/limits.ts';
import type { Log } from '../lib/log.ts';
import type { Services, Settings } from '../api/services.ts';
import type { Gateway } from '../api/socket/gateway.ts';
import type { Io } from '../api/socket/rooms.ts';

export interface ServerOptions extends ProxyOptions {
  host: string;
  port: number;
  /** For outside judges of Towers, on loopback. */
  relayPort?: number;
  dataFolder: string;
  /** PostgreSQL, in place of the data folder. */
  database?: string;
  redis?: string;
  abandonMs: number;
  /** By default, the one in the data folder. With `database`, there is then no operator. */
  operatorKey?: string;
  limits?: Limits;
  games?: Catalogue;
  log?: Log;
}

/** What answers on the ports. */
export interface Api {
  io: Io;
  gateway: Gateway;
  services: Services;
  operatorKey: string;
}

/** Ports that are open, but answer 503 until `serve` is called. */
export interface Listeners {
  options: ServerOptions;
  settings: Settings;
  http: Server;
  serve: (api: Api) => void;
}

/** What runs behind the ports: a single server, or a node of a cluster. */
export interface Backend {
  io: Io;
  services: Services;
  /** Undefined while a node is out of its cluster. */
  shards: MatchShards | undefined;
  close(): Promise<void>;
}
