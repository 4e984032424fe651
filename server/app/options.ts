import type { RequestListener, Server } from 'node:http';
import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { ProxyOptions } from '../api/proxy-trust.ts';
import type { Settings } from './wiring.ts';
import type { Limits } from '../lib/limits.ts';
import type { Log } from '../lib/log.ts';
import type { Services } from '../api/services.ts';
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

export type Sites = Record<'main' | 'relay', RequestListener>;

/** Ports that are open, but answer 503 until `serveSites` is called. */
export interface Listeners {
  options: ServerOptions;
  settings: Settings & { siteUrl: string };
  http: Server;
  serveSites: (sites: Sites) => void;
}

/** What runs behind the ports: a single server, or a node of a cluster. */
export interface Backend {
  io: Io;
  /** In a cluster, those of this node's latest term as the leader, if it has had one. */
  services?: Services;
  close(): Promise<void>;
}
